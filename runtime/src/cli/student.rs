//! What `add` and `dev` do for a student's BrickGame project.

use super::options::Cabinet;
use crate::project::Project;
use crate::slot::{Rom, Source, brickgame, bundled};
use crate::store::home::expand;
use crate::student::Sources;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// The library at a path, or the one that is built from these files and folders.
pub fn library(cabinet: &Cabinet, paths: &[PathBuf]) -> Result<Rom> {
    let paths: Vec<PathBuf> = paths.iter().map(|path| expand(path)).collect();
    Ok(match Sources::of(&paths)? {
        Some(_) if paths.len() == 1 && Project::open(&paths[0]).is_ok() => {
            cabinet.find_or_build(&Path::new(".").join(&paths[0]).to_string_lossy())?
        }
        Some(sources) => Rom::at(&sources.build(&cabinet.home)?),
        None => Rom::at(&paths[0]),
    })
}

/// A BrickGame library has no label but its file's name, which is mostly a bundled game's.
pub fn shelf_name(rom: &Rom, label: &str) -> String {
    let is_one =
        matches!(&rom.source, Source::File(path) if brickgame::recognise(path) == Ok(true));
    if is_one && bundled::named(label).is_some() { format!("my-{label}") } else { label.into() }
}
