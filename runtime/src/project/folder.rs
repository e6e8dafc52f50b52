//! Telling a project by its folder.

use super::files::{self, SDK_FOLDER, mentions};
use super::names::Names;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};

const SOURCE_EXTENSIONS: [&str; 10] = ["c", "cc", "cpp", "cxx", "h", "hpp", "s", "go", "rs", "zig"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    Rust,
    C,
}

#[derive(Clone, Debug)]
pub struct Project {
    /// Absolute, with no links.
    pub folder: PathBuf,
    pub language: Language,
}

impl Project {
    /// Whether the folder can only be a cartridge's project. A Makefile may build anything.
    pub fn is_marked(folder: &Path) -> bool {
        folder.join("Cargo.toml").is_file() || folder.join(SDK_FOLDER).is_dir()
    }

    /// Whether the folder is marked, or has a source file that names a cartridge's entry point.
    /// Including a `brick.h` proves nothing, as other projects have headers of that name.
    pub fn is_cartridge(folder: &Path) -> bool {
        let names_entry_point = |file: PathBuf| {
            let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
            SOURCE_EXTENSIONS.iter().any(|known| extension == *known)
                && !file.ends_with("brick.h")
                && mentions(&file, "brick_cartridge")
        };
        Self::is_marked(folder) || files::sources(folder).any(names_entry_point)
    }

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
        let folder = folder.canonicalize().with_context(|| format!("can't find {shown}"))?;
        Ok(Self { folder, language })
    }

    /// What to call it before its label is known.
    pub fn name(&self) -> String {
        Names::of(&self.folder.file_name().unwrap_or_default().to_string_lossy()).name
    }
}
