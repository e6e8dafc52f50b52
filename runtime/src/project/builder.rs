//! Building whenever the source changes.

use super::compiler::Built;
use super::watch::Watch;
use crate::store::disk;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// Builds a library and passes on the compiler's lines. The inner error is the first in the
/// source; the outer is one that no edit mends.
pub type Recipe = Box<dyn Fn(&mut dyn FnMut(&str)) -> Result<Result<Built, String>> + Send>;

/// What came of a build.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Build {
    /// The first error, in one line.
    Failed(String),
    /// It gave the same library as the last good one.
    Same,
    New {
        library: PathBuf,
        /// What to load. The linker may write over the library while it is played, and a process
        /// that has loaded one path never loads it anew.
        copy: PathBuf,
    },
}

/// A folder for the copies, which goes when this is dropped.
pub struct Scratch {
    _lock: File,
    folder: TempDir,
}

impl Scratch {
    /// Also clears away the folders of consoles that were killed.
    pub fn new(parent: &Path) -> Result<Self> {
        let _parent_lock = disk::lock(parent)?;
        for folder in parent.read_dir()?.flatten().map(|entry| entry.path()) {
            if File::open(folder.join(".lock")).is_ok_and(|lock| lock.try_lock().is_ok()) {
                let _ = fs::remove_dir_all(folder);
            }
        }
        let folder = TempDir::with_prefix_in("", parent)?;
        Ok(Self { _lock: disk::lock(folder.path())?, folder })
    }
}

pub struct Builder {
    pub watch: Watch,
    /// Whether old copies stay. A debugger reads each that has been loaded.
    pub keeps_copies: bool,
    /// The first misspelling in the last good build.
    pub warning: Option<String>,
    recipe: Recipe,
    folder: PathBuf,
    copies: u32,
    latest: Option<Vec<u8>>,
}

impl Builder {
    pub fn new(recipe: Recipe, watch: Watch, scratch: &Scratch) -> Self {
        let folder = scratch.folder.path().into();
        Self { watch, keeps_copies: false, warning: None, recipe, folder, copies: 0, latest: None }
    }

    pub fn build(&mut self, say: &mut dyn FnMut(&str)) -> Result<Build> {
        let Built { library, misspellings } = match (self.recipe)(say)? {
            Ok(built) => built,
            Err(error) => return Ok(Build::Failed(error)),
        };
        self.warning = misspellings.into_iter().next();
        let bytes =
            fs::read(&library).with_context(|| format!("can't read {}", library.display()))?;
        if self.latest.as_ref() == Some(&bytes) {
            return Ok(Build::Same);
        }
        let place = |number: u32| self.folder.join(number.to_string());
        let copy = place(self.copies).join(library.file_name().unwrap_or_default());
        (fs::create_dir_all(place(self.copies)).and_then(|()| fs::write(&copy, &bytes)))
            .with_context(|| format!("can't write {}", copy.display()))?;
        // The copy before this one is still in play.
        if let Some(old) = self.copies.checked_sub(2).filter(|_| !self.keeps_copies) {
            let _ = fs::remove_dir_all(place(old));
        }
        self.copies += 1;
        self.latest = Some(bytes);
        Ok(Build::New { library, copy })
    }
}
