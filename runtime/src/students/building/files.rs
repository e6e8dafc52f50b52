//! Finding the files that may belong to a library, and the folders that hold its headers.

use anyhow::{Result, bail};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// More than this is not one student's project.
const MOST: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    C,
    Cpp,
    Header,
    /// An object or a static archive.
    Built,
}

impl Kind {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()? {
            "c" => Some(Self::C),
            "cc" | "cpp" | "cxx" => Some(Self::Cpp),
            "h" | "hh" | "hpp" => Some(Self::Header),
            "a" | "o" => Some(Self::Built),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    pub kind: Kind,
    /// The student named it. One that was only found in a folder may be left out.
    pub named: bool,
}

/// How many names two paths share at their start.
pub fn nearness(one: &Path, other: &Path) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

pub fn find(paths: &[PathBuf]) -> Result<Vec<SourceFile>> {
    let mut files = Vec::new();
    for path in paths {
        let mut inside = within(path)?;
        // What is built lies beside its sources, and may be stale.
        if inside.iter().any(|file| matches!(file.kind, Kind::C | Kind::Cpp)) {
            inside.retain(|file| file.kind != Kind::Built);
        }
        files.extend(inside);
    }
    files.sort_by_key(|file| (file.path.clone(), !file.named));
    files.dedup_by(|later, earlier| later.path == earlier.path);
    if files.iter().all(|file| file.kind == Kind::Header) {
        bail!("{} has no C or C++ file and no static archive", paths[0].display());
    }
    Ok(files)
}

/// The folders in which to look for headers.
pub fn includes(paths: &[PathBuf], files: &[SourceFile]) -> Vec<PathBuf> {
    // `#include "tetris/game.h"` starts from a folder that may hold no file itself.
    let inside = files.iter().flat_map(|file| file.path.ancestors()).sorted().dedup();
    let inside = inside.filter(|folder| paths.iter().any(|top| folder.starts_with(top)));
    // A game's folder mostly shares headers with those a level or two up.
    let above = paths.iter().flat_map(|path| path.ancestors().take(4));
    let above = above.flat_map(|path| [".", "include", "inc", "common"].map(|it| path.join(it)));
    inside.map(PathBuf::from).chain(above).filter(|path| path.is_dir()).collect()
}

/// The file itself, or those in a folder but for tests and hidden ones.
fn within(top: &Path) -> Result<Vec<SourceFile>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let mut words = name.split(|c: char| !c.is_alphabetic());
        let is_test = words.any(|word| matches!(word, "test" | "tests"));
        entry.depth() == 0 || !name.starts_with('.') && !is_test
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(top).into_iter().filter_entry(is_wanted).flatten() {
        if let Some(kind) = Kind::of(entry.path()).filter(|_| entry.path().is_file()) {
            files.push(SourceFile { named: entry.depth() == 0, path: entry.into_path(), kind });
        }
        if files.len() > MOST {
            bail!("{} has over {MOST} source files; name the game's own folder", top.display());
        }
    }
    Ok(files)
}
