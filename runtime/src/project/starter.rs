//! The small game that a new project begins as.

use super::files::SDK_FOLDER;
use super::folder::Language;
use super::names::Names;
use super::sdk_copy;
use super::workspace::{self, SharedSdk, Workspace};
use crate::messages::shell_word;
use crate::store::disk;
use anyhow::{Context, Result, bail};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

/// Each file's place in the project, and its text. Both may have `@blanks@`.
const RUST: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../../starters/rust/Cargo.toml.in")),
    ("README.md", include_str!("../../starters/rust/README.md")),
    (".gitignore", include_str!("../../starters/rust/gitignore")),
    ("src/lib.rs", include_str!("../../starters/rust/lib.rs")),
    ("src/tests.rs", include_str!("../../starters/rust/tests.rs")),
    ("src/snapshots/@crate@__tests__caught.snap", include_str!("../../starters/rust/caught.snap")),
];

/// The rest of Cargo.toml, in a project that is no member of a workspace.
const ALONE: &str = include_str!("../../starters/rust/alone.toml.in");

const C: &[(&str, &str)] = &[
    ("Makefile", include_str!("../../starters/c/Makefile.in")),
    ("README.md", include_str!("../../starters/c/README.md")),
    (".gitignore", include_str!("../../starters/c/gitignore")),
    ("game.c", include_str!("../../starters/c/game.c")),
    ("test.tape", include_str!("../../starters/c/test.tape")),
    ("test.snap", include_str!("../../starters/c/test.snap")),
];

/// A project that has just been written.
pub struct Written {
    /// The cartridge's.
    pub name: String,
    /// The root of the workspace that it is a member of.
    pub workspace: Option<PathBuf>,
}

/// Writes the project, unless any of its files is there already.
pub fn write(folder: &Path, language: Language) -> Result<Written> {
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
    let resolved = workspace::resolve(folder).with_context(|| format!("can't find {shown}"))?;
    let workspace = Workspace::around(&resolved)
        .filter(|workspace| language == Language::Rust && workspace.lists(&resolved));
    let sdk = match &workspace {
        Some(workspace) => workspace.sdk(&resolved),
        None => SharedSdk::At(resolved.join(SDK_FOLDER).join("sdk")),
    };
    let dependency = dependency(&sdk, &resolved);
    let rest = if workspace.is_some() { "" } else { ALONE };
    let fill = |template: &str| match template.contains("@sdk@") {
        true => fill(template, &names, language).replace("@sdk@", &dependency) + rest,
        false => fill(template, &names, language),
    };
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
    if let SharedSdk::At(sdk) = &sdk
        && let Some(copy) = sdk.parent().filter(|_| !sdk.exists())
    {
        sdk_copy::write(copy, language)?;
    }
    Ok(Written { name: names.name, workspace: workspace.map(|workspace| workspace.root) })
}

/// How the Cargo.toml in `folder` names the SDK.
fn dependency(sdk: &SharedSdk, folder: &Path) -> String {
    match sdk {
        SharedSdk::Inherited => "{ workspace = true }".into(),
        SharedSdk::At(sdk) => {
            format!("{{ path = {} }}", toml_edit::Value::from(workspace::relative(folder, sdk)))
        }
    }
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
