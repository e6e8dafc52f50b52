//! `brickconsole glue`

use super::options::Outcome;
use crate::messages::shell_word;
use crate::store::home::expand;
use crate::students::Sources;
use anyhow::{Context, Result, bail};
use brick_sdk::host::text;
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The project's folders and files, as for `add`; a file that is named last chooses the game
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let paths: Vec<PathBuf> = args.paths.iter().map(|path| expand(path)).collect();
    let Some(sources) = Sources::of(&paths)? else {
        bail!("{} is not a folder or a C or C++ file; glue needs sources", shell_word(&paths[0]));
    };
    let (path, glue) = sources.glue()?;
    let shown = shell_word(&path);
    match File::create_new(&path).and_then(|mut file| file.write_all(glue.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{shown} is there already; complete it, or delete it to get a new one")
        }
        written => written.with_context(|| format!("can't write {shown}"))?,
    }
    let mut words: Vec<String> = paths.iter().map(|path| shell_word(path)).collect();
    if !sources.paths.iter().any(|folder| path.starts_with(folder)) {
        words.push(shown.clone());
    }
    let news = format!(
        "Wrote {shown}. Complete its four steps, and then run:\n  brickconsole add {}\n",
        words.join(" ")
    );
    std::io::stdout().write_all(text::clean(&news).as_bytes())?;
    Ok(Outcome::Passed)
}
