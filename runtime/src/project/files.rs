//! The kinds of file in a project.

use std::env::consts::DLL_EXTENSION;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Where a project has its copy of the SDK.
pub const SDK_FOLDER: &str = ".brick";

pub fn is_library(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "so" || extension == DLL_EXTENSION)
}

pub fn mentions(file: &Path, name: &str) -> bool {
    String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).contains(name)
}

/// A file, or the files in a folder, without what a build writes or an editor keeps beside them.
pub fn sources(root: &Path) -> impl Iterator<Item = PathBuf> {
    let is_source = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let built = matches!(&*name, "target" | "build" | "Cargo.lock") || name.ends_with(".o");
        let hidden = name.starts_with(['.', '#']) && name != SDK_FOLDER;
        entry.depth() == 0 || !(built || hidden || name.ends_with('~') || is_library(entry.path()))
    };
    let entries = WalkDir::new(root).into_iter().filter_entry(is_source).flatten();
    entries.map(DirEntry::into_path).filter(|path| path.is_file())
}
