//! The small game that a new project begins as.

use super::files::SDK_FOLDER;
use super::folder::Language;
use super::names::Names;
use super::sdk_copy;
use crate::messages::shell_word;
use crate::store::disk;
use anyhow::{Context, Result, bail};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::Path;

/// Each file's place in the project, and its text. Both may have `@blanks@`.
const RUST: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../../starters/rust/Cargo.toml.in")),
    ("README.md", include_str!("../../starters/rust/README.md")),
    (".gitignore", include_str!("../../starters/rust/gitignore")),
    ("src/lib.rs", include_str!("../../starters/rust/lib.rs")),
    ("src/tests.rs", include_str!("../../starters/rust/tests.rs")),
    ("src/snapshots/@crate@__tests__caught.snap", include_str!("../../starters/rust/caught.snap")),
];

const C: &[(&str, &str)] = &[
    ("Makefile", include_str!("../../starters/c/Makefile.in")),
    ("README.md", include_str!("../../starters/c/README.md")),
    (".gitignore", include_str!("../../starters/c/gitignore")),
    ("game.c", include_str!("../../starters/c/game.c")),
    ("test.tape", include_str!("../../starters/c/test.tape")),
    ("test.snap", include_str!("../../starters/c/test.snap")),
];

/// Writes the project, unless any of its files is there already. Returns the cartridge's name.
pub fn write(folder: &Path, language: Language) -> Result<String> {
    let shown = shell_word(folder);
    if folder.exists() && !folder.is_dir() {
        bail!("{shown} is a file; choose another name for the project's folder");
    }
    let whole = match folder.file_name() {
        Some(_) => folder.into(),
        None => folder.canonicalize().with_context(|| format!("can't find {shown}"))?,
    };
    let names = Names::of(&whole.file_name().unwrap_or_default().to_string_lossy());
    let templates = if language == Language::Rust { RUST } else { C };
    let fill = |template: &str| fill(template, &names, language);
    let files: Vec<_> = templates.iter().map(|(path, text)| (fill(path), fill(text))).collect();

    let paths = files.iter().map(|(path, _)| path.as_str()).chain([SDK_FOLDER]);
    let taken: Vec<&str> = paths.filter(|at| folder.join(at).symlink_metadata().is_ok()).collect();
    if !taken.is_empty() {
        let taken = taken.join(", ");
        bail!("{shown} has {taken} already, so nothing is written; choose another folder");
    }
    for (path, text) in &files {
        disk::create(&folder.join(path), text)?;
    }
    sdk_copy::write(&folder.join(SDK_FOLDER), language)?;
    Ok(names.name)
}

fn fill(template: &str, names: &Names, language: Language) -> String {
    let library = names.package.replace('-', "_");
    let mut title = names.title.replace('\\', "\\\\").replace('"', "\\\"");
    if language == Language::C {
        // Two question marks begin a trigraph.
        title = title.replace('?', "\\?");
    }
    let filled = (template.replace("@name@", &names.name))
        .replace("@package@", &names.package)
        .replace("@crate@", &library)
        .replace("@library@", &format!("{DLL_PREFIX}{library}{DLL_SUFFIX}"));
    // A title may look like a blank, so it goes in last. No template has both of its forms.
    match filled.contains("@title@") {
        true => filled.replace("@title@", &title),
        false => filled.replace("@heading@", &names.title),
    }
}
