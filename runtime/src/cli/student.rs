//! What `add` and `dev` do for a student's BrickGame project.

use super::catalog::Catalog;
use crate::backends::{Rom, bundled};
use crate::project::{Built, Recipe};
use crate::store::home::expand;
use crate::students::{self, Sources};
use anyhow::Result;
use std::path::{Path, PathBuf};

/// A BrickGame library has no label but its file's name, which is mostly a bundled game's.
pub fn shelf_name(rom: &Rom, label: &str) -> String {
    let is_students = students::is_library(Path::new(&rom.id())) == Ok(true);
    if is_students && bundled::named(label).is_some() {
        format!("my-{label}")
    } else {
        label.into()
    }
}

/// What `dev` builds, if the paths are a BrickGame project's.
pub fn sources(paths: &[PathBuf]) -> Result<Option<Sources>> {
    match &paths.iter().map(|path| expand(path)).collect::<Vec<PathBuf>>()[..] {
        [path] => Ok(Sources::recognise(path)),
        paths => Sources::of(paths),
    }
}

/// The game's name, what to watch, and how to build it.
pub fn work(sources: Sources, catalog: &Catalog) -> (String, Vec<PathBuf>, Recipe) {
    let (name, paths) = (sources.name(), sources.paths.clone());
    let data = catalog.home.data.clone();
    let recipe = move |say: &mut dyn FnMut(&str)| {
        let built = sources.build(&data).map(|library| Built { library, misspellings: Vec::new() });
        Ok(built.map_err(|error| {
            let text = format!("{error:#}");
            let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
            rest.lines().for_each(say);
            first.into()
        }))
    };
    (name, paths, Box::new(recipe))
}

/// The library's entry on the shelf, with the quirks that are set there, if it has one.
pub fn entry(catalog: &Catalog, library: &Path) -> Rom {
    let rom = Rom::at(library);
    let entry = catalog.shelf.entries.iter().find(|entry| entry.file_id() == rom.file_id());
    entry.cloned().unwrap_or(rom)
}
