//! A project's copy of the SDK, which is on no registry: the binary carries its source.

use super::files::SDK_FOLDER;
use super::folder::{Language, Project};
use super::manifest;
use crate::store::disk;
use anyhow::{Context, Result, bail};
use serde::Deserialize;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub const RELEASE: &str = env!("CARGO_PKG_VERSION");
const STAMP: &str = "copy.toml";
const STAMP_VERSION: i64 = 1;

/// Each file's place in the copy, and its text.
const RUST: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sdk.rs"));
const C: &[(&str, &str)] = &[("brick.h", include_str!("../../../sdk/include/brick.h"))];

/// Says where a copy came from, and tells whether it has been edited since.
#[derive(Deserialize)]
struct Stamp {
    console: String,
    digest: u32,
}

pub enum Upgrade {
    Needless,
    Done,
    /// The old copy had been edited, and is now in this folder.
    SetAside(PathBuf),
}

fn files(language: Language) -> &'static [(&'static str, &'static str)] {
    if language == Language::Rust { RUST } else { C }
}

/// One file's part of a digest. Line endings don't count, as Git may change them. The parts are
/// added up, so that the order of the files doesn't count either.
fn digest(path: &str, text: &[u8]) -> u32 {
    let bytes = path.as_bytes().iter().chain(text).copied().filter(|&byte| byte != b'\r');
    crc32fast::hash(&bytes.collect::<Vec<u8>>())
}

fn carried_digest(language: Language) -> u32 {
    let digests = files(language).iter().map(|(path, text)| digest(path, text.as_bytes()));
    digests.fold(0, u32::wrapping_add)
}

fn found_digest(copy: &Path) -> Result<u32> {
    let mut sum: u32 = 0;
    for entry in WalkDir::new(copy).min_depth(1) {
        let entry = entry?;
        let path = entry.path().strip_prefix(copy)?.to_string_lossy().replace('\\', "/");
        if !entry.file_type().is_dir() && path != STAMP {
            sum = sum.wrapping_add(digest(&path, &fs::read(entry.path())?));
        }
    }
    Ok(sum)
}

pub(super) fn write(copy: &Path, language: Language) -> Result<()> {
    for (path, text) in files(language) {
        disk::create(&copy.join(path), text)?;
    }
    let stamp = format!(
        "# brickconsole wrote this folder, and `brickconsole upgrade` replaces it.\n\
         version = {STAMP_VERSION}\nconsole = \"{RELEASE}\"\ndigest = {}\n",
        carried_digest(language)
    );
    disk::create(&copy.join(STAMP), &stamp)
}

fn read_stamp(path: &Path) -> Result<Option<Stamp>> {
    let text = fs::read_to_string(path).unwrap_or_default();
    brick_core::text::check_version(path.display(), &text, STAMP_VERSION)?;
    let stamp: Option<Stamp> = toml::from_str(&text).ok();
    let numbers = |release: &str| -> Vec<u32> {
        release.split(['.', '-']).map_while(|part| part.parse().ok()).collect()
    };
    if let Some(Stamp { console, .. }) =
        stamp.as_ref().filter(|stamp| numbers(&stamp.console) > numbers(RELEASE))
    {
        bail!(
            "the project has the SDK of brickconsole {console}, and this is {RELEASE}; update it"
        );
    }
    Ok(stamp)
}

/// Replaces the project's copy with the one that this binary carries, or puts back a lost one.
pub fn upgrade(project: &Project) -> Result<Upgrade> {
    let (folder, language) = (&project.folder, project.language);
    let copy = manifest::sdk_copy(folder);
    let recipe = if language == Language::Rust { "Cargo.toml" } else { "Makefile" };
    if !copy.exists() {
        if !fs::read_to_string(folder.join(recipe)).is_ok_and(|text| text.contains(SDK_FOLDER)) {
            bail!(
                "{} doesn't use a copy of the SDK in {SDK_FOLDER}/",
                folder.join(recipe).display()
            );
        }
        return write(&copy, language).map(|()| Upgrade::Done);
    }
    let stamp = read_stamp(&copy.join(STAMP))?;
    let found = found_digest(&copy).with_context(|| format!("can't read {}", copy.display()))?;
    let unedited = stamp.is_some_and(|stamp| stamp.digest == found);
    if unedited && found == carried_digest(language) {
        return Ok(Upgrade::Needless);
    }
    // The new copy is whole before the old one moves.
    let cant = || format!("can't replace {}", copy.display());
    let folder = copy.parent().unwrap_or(folder);
    let draft = tempfile::TempDir::with_prefix_in(".brick-", folder).with_context(cant)?;
    write(&draft.path().join("new"), language)?;
    let free =
        (1..).map(|n: u32| folder.join(format!("{SDK_FOLDER}.edited-{n}"))).find(|at| !at.exists());
    let aside = free.filter(|_| !unedited);
    let old = aside.clone().unwrap_or_else(|| draft.path().join("old"));
    fs::rename(&copy, old)
        .and_then(|()| fs::rename(draft.path().join("new"), &copy))
        .with_context(cant)?;
    Ok(aside.map_or(Upgrade::Done, Upgrade::SetAside))
}
