//! What a Cargo.toml says about the SDK.

use super::files::{self, SDK_FOLDER};
use crate::store::disk;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::{Array, DocumentMut, Item};

pub const SDK_PACKAGE: &str = "brick-sdk";
/// With this feature of the SDK, `states!` leaves `Default` and serde to the game.
pub const BARE_STATE: &str = "bare-state";

/// The Cargo.toml in a folder, if there is one that can be read.
pub fn read(folder: &Path) -> Option<DocumentMut> {
    fs::read_to_string(folder.join("Cargo.toml")).ok()?.parse().ok()
}

/// The folder of the SDK that the package in `folder` depends on by path.
pub fn sdk_path(folder: &Path) -> Option<PathBuf> {
    let manifest = read(folder)?;
    let path = manifest.get("dependencies")?.get(SDK_PACKAGE)?.get("path")?.as_str()?;
    Some(folder.join(path))
}

/// The copy of the SDK that a project uses: its own, or one that it shares in a workspace.
pub fn sdk_copy(folder: &Path) -> PathBuf {
    let copy = sdk_path(folder).and_then(|sdk| sdk.parent().map(PathBuf::from));
    copy.filter(|copy| copy.ends_with(SDK_FOLDER)).unwrap_or_else(|| folder.join(SDK_FOLDER))
}

/// If the game implements a trait for `State` that `states!` would too, this turns on
/// [`BARE_STATE`]. Returns whether it changed the manifest.
pub fn keep_own_state_traits(folder: &Path) -> Result<bool> {
    let Some(mut manifest) = read(folder).filter(|_| has_own_state_traits(folder)) else {
        return Ok(false);
    };
    let sdk = manifest.get_mut("dependencies").and_then(|all| all.get_mut(SDK_PACKAGE));
    let Some(sdk) = sdk.and_then(Item::as_table_like_mut) else { return Ok(false) };
    let features = sdk.entry("features").or_insert(toml_edit::value(Array::new()));
    let features = features.as_array_mut().context("the SDK's `features` are not a list")?;
    if features.iter().any(|feature| feature.as_str() == Some(BARE_STATE)) {
        return Ok(false);
    }
    features.push(BARE_STATE);
    sdk.fmt();
    disk::replace(&folder.join("Cargo.toml"), manifest.to_string().as_bytes())?;
    Ok(true)
}

fn has_own_state_traits(folder: &Path) -> bool {
    let copy = folder.join(SDK_FOLDER);
    files::sources(folder)
        .filter(|file| file.extension().is_some_and(|it| it == "rs") && !file.starts_with(&copy))
        .any(|file| implements_state_trait(&fs::read_to_string(file).unwrap_or_default()))
}

/// Looks for `Default for State` and the like, with any paths and lifetimes.
fn implements_state_trait(source: &str) -> bool {
    let words: Vec<&str> = source.split_whitespace().collect();
    words.windows(3).any(|words| {
        matches!(bare_name(words[0]), "Default" | "Serialize" | "Deserialize")
            && words[1] == "for"
            && bare_name(words[2]) == "State"
    })
}

/// `Deserialize`, of `serde::Deserialize<'de>`.
fn bare_name(path: &str) -> &str {
    let path = path.split(['<', '{']).next().unwrap_or_default();
    path.rsplit("::").next().unwrap_or_default()
}
