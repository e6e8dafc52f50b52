//! `brickconsole upgrade`

use super::options::Outcome;
use crate::messages::shell_word;
use crate::project::Project;
use crate::project::manifest::{self, BARE_STATE};
use crate::project::sdk_copy::{self, RELEASE, Upgrade};
use crate::store::home::expand;
use anyhow::Result;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder
    #[arg(default_value = ".")]
    dir: PathBuf,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let has = format!("the SDK of brickconsole {RELEASE}");
    let project = Project::open(&expand(&args.dir))?;
    let news = match sdk_copy::upgrade(&project)? {
        Upgrade::Needless => format!("The project has {has} already."),
        Upgrade::Done => format!("The project now has {has}."),
        Upgrade::SetAside(old) => format!(
            "The project now has {has}.\nThe old copy had been edited, so it is kept in {}.",
            shell_word(&old)
        ),
    };
    writeln!(std::io::stdout(), "{news}")?;
    if manifest::keep_own_state_traits(&project.folder)? {
        writeln!(
            std::io::stdout(),
            "The game has its own Default or serde for `State`, so Cargo.toml now turns on the \
             SDK's feature `{BARE_STATE}`."
        )?;
    }
    Ok(Outcome::Passed)
}
