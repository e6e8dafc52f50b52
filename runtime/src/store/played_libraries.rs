//! The libraries that have been played by their paths in this home. A tape may name those.

use super::home::Home;
use super::{disk, records};
use anyhow::Result;
use serde::{Deserialize, Serialize};

const VERSION: i64 = 1;
const MAX_SIZE: u64 = 8 << 20;
/// Beyond this, the oldest is forgotten.
const MAX_PATHS: usize = 1000;

#[derive(Default, Serialize, Deserialize)]
struct File {
    version: i64,
    paths: Vec<String>,
}

/// A damaged file is an empty one: all that it costs is that the user is asked again.
fn read(home: &Home) -> Result<File> {
    let bytes = disk::read_versioned(&home.played_libraries(), MAX_SIZE, VERSION)?;
    Ok(toml::from_slice(&bytes.unwrap_or_default()).unwrap_or_default())
}

/// A record counts too, as the list is in the cache and may have been deleted. A saved game
/// doesn't: it may have come from someone else.
pub fn contains(home: &Home, path: &str) -> bool {
    read(home).is_ok_and(|file| file.paths.iter().any(|known| known == path))
        || records::read(home)
            .is_ok_and(|scores| scores.records.iter().any(|record| record.cartridge == path))
}

pub fn add(home: &Home, path: &str) -> Result<()> {
    if read(home)?.paths.iter().any(|known| known == path) {
        return Ok(());
    }
    let _lock = disk::lock(&home.cache)?;
    let mut paths = read(home)?.paths;
    paths.push(path.into());
    paths.drain(..paths.len().saturating_sub(MAX_PATHS));
    let text = toml::to_string(&File { version: VERSION, paths })?;
    disk::replace(&home.played_libraries(), text.as_bytes())
}
