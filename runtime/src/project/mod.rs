//! An author's project: writing one, building it, and noticing that its source has changed.

mod compiler;
mod names;
pub mod sdk_copy;
pub mod starter;
mod watch;

pub use watch::Watch;

use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    Rust,
    C,
}

#[derive(Clone, Debug)]
pub struct Project {
    /// Absolute.
    pub folder: PathBuf,
    pub language: Language,
}

impl Project {
    /// Whatever has a Makefile counts as C.
    pub fn open(folder: &Path) -> Result<Self> {
        let shown = crate::messages::shell_word(folder);
        let has = |file: &str| folder.join(file).is_file();
        let language = if has("Cargo.toml") {
            Language::Rust
        } else if ["Makefile", "makefile", "GNUmakefile"].into_iter().any(has) {
            Language::C
        } else if folder.is_file() {
            bail!("{shown} is a file; name the project's folder");
        } else {
            let lack = if folder.exists() { "has no Cargo.toml or Makefile" } else { "is missing" };
            bail!("the folder {shown} {lack}; `brickconsole new {shown}` starts a project there");
        };
        let folder = std::path::absolute(folder).with_context(|| format!("can't find {shown}"))?;
        Ok(Self { folder, language })
    }
}
