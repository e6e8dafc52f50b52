//! `brickconsole new`

use super::options::Outcome;
use crate::messages::shell_word;
use crate::project::{Language, starter};
use crate::store::home::expand;
use anyhow::Result;
use brick_sdk::host::text;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder, which also names the game
    dir: PathBuf,
    /// The language to write it in
    #[arg(long, value_enum, default_value = "rust", ignore_case = true)]
    lang: Language,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let mut folder = expand(&args.dir);
    let starter::Written { name, workspace } = starter::write(&folder, args.lang)?;
    if folder.to_string_lossy().starts_with('-') {
        folder = Path::new(".").join(folder);
    }
    let source = folder.join(if args.lang == Language::Rust { "src/lib.rs" } else { "game.c" });
    let place = workspace.map(|root| format!(", a member of the workspace {}", shell_word(&root)));
    let place = place.unwrap_or_default();
    let news = format!(
        "Wrote the cartridge `{name}`{place}. Its game is in {}. To play it as you edit:\n  \
         brickconsole dev {}\n",
        shell_word(&source),
        shell_word(&folder)
    );
    std::io::stdout().write_all(text::clean(&news).as_bytes())?;
    Ok(Outcome::Passed)
}
