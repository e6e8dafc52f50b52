//! Building a project as a portable cartridge, with no change to its files.

mod c;
mod recipe;
mod rust;
mod toolchain;

pub use toolchain::INSTALL_TARGET;

use super::compiler::{Report, run_compiler};
use super::files;
use super::folder::{Language, Project};
use anyhow::{Context, Result, bail};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

impl Project {
    /// Returns the module. `say` gets each line that the compiler prints.
    pub fn build_portable(&self, say: &mut dyn FnMut(&str)) -> Result<Vec<u8>> {
        self.check_is_cartridge()?;
        let scratch =
            TempDir::with_prefix("brickconsole-").context("can't make a temporary folder")?;
        let module = match self.language {
            Language::Rust => rust::build(self, scratch.path(), say)?,
            Language::C => c::build(self, scratch.path(), say)?,
        };
        fs::read(&module).with_context(|| format!("can't read {}", module.display()))
    }

    /// The files that it is built from. An earlier export in its folder is none of them.
    pub fn inputs(&self) -> impl Iterator<Item = PathBuf> {
        files::sources(&self.folder).filter(|file| {
            !file.extension().is_some_and(|extension| extension == "wasm" || extension == "html")
        })
    }
}

fn compile(command: Command, say: &mut dyn FnMut(&str)) -> Result<Report> {
    let tool = command.get_program().display().to_string();
    let report = run_compiler(command, say).with_context(|| format!("can't run `{tool}`"))?;
    if let Some(failure) = &report.failure {
        bail!("the project doesn't build: {failure}");
    }
    Ok(report)
}
