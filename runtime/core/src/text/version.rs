//! Reading the first keys of a TOML file, even if the rest of it can't be read.

use anyhow::{Result, bail};
use std::fmt::Display;

/// The value of a key that stands on a line of its own, near the top of the file.
pub fn find_key(text: &str, key: &str) -> Option<toml::Value> {
    let head = text.lines().take_while(|line| !line.trim_start().starts_with('[')).take(32);
    let mut lines = head.map(|line| line.trim_start().to_lowercase());
    lines
        .find_map(|line| line.contains(key).then(|| line.parse::<toml::Table>().ok())??.remove(key))
}

/// Fails if the file says that it is newer than `known`. Such a file must never be written.
pub fn check_version(file: impl Display, text: &str, known: i64) -> Result<()> {
    match find_key(text, "version").and_then(|version| version.as_integer()) {
        Some(version) if version > known => bail!(
            "{file} is in version {version}, from a newer console, and is left untouched; \
             update brickconsole to use it"
        ),
        _ => Ok(()),
    }
}
