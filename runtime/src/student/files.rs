//! Finding the files that may belong to a library, and the folders that hold its headers.

use anyhow::{Result, bail};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// More than this is not one student's project.
const MOST: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    C,
    Cpp,
    Header,
    /// An object or a static archive.
    Built,
}

impl Kind {
    pub(super) fn of(path: &Path) -> Option<Self> {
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
pub(super) struct File {
    pub(super) path: PathBuf,
    pub(super) kind: Kind,
    /// The student named it. One that was only found in a folder may be left out.
    pub(super) named: bool,
}

pub(super) struct Found {
    pub(super) files: Vec<File>,
    pub(super) includes: Vec<PathBuf>,
}

pub(super) fn find(paths: &[PathBuf]) -> Result<Found> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.extend(Kind::of(path).map(|kind| File { path: path.clone(), kind, named: true }));
            continue;
        }
        let mut inside = within(path)?;
        // What is built lies beside its sources, and may be stale.
        if inside.iter().any(|file| matches!(file.kind, Kind::C | Kind::Cpp)) {
            inside.retain(|file| file.kind != Kind::Built);
        }
        files.extend(inside);
    }
    files.sort_by_key(|file| (file.path.clone(), !file.named));
    files.dedup_by(|later, earlier| later.path == earlier.path);
    let beside: BTreeSet<&Path> = files.iter().filter_map(|file| file.path.parent()).collect();
    // A game's folder mostly shares headers with those a level or two up.
    let above = paths.iter().flat_map(|path| path.ancestors().take(4)).filter(|path| path.is_dir());
    let above =
        above.flat_map(|path| [".", "include", "inc", "common"].map(|name| path.join(name)));
    let includes = beside.into_iter().map(PathBuf::from).chain(above.filter(|path| path.is_dir()));
    let includes = includes.collect();
    files.retain(|file| file.kind != Kind::Header);
    if files.is_empty() {
        bail!("{} has no C or C++ file and no static archive", paths[0].display());
    }
    Ok(Found { files, includes })
}

fn within(top: &Path) -> Result<Vec<File>> {
    let (mut files, mut folders) = (Vec::new(), vec![top.to_owned()]);
    while let Some(folder) = folders.pop() {
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
            let mut words = name.split(|c: char| !c.is_alphabetic());
            if name.starts_with('.') || words.any(|word| matches!(word, "test" | "tests")) {
                continue;
            }
            // A link to a folder is not followed, as it may lead in a circle.
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(path);
            } else if let Some(kind) = Kind::of(&path).filter(|_| path.is_file()) {
                files.push(File { path, kind, named: false });
            }
        }
        if files.len() > MOST {
            bail!("{} has over {MOST} source files; name the game's own folder", top.display());
        }
    }
    Ok(files)
}
