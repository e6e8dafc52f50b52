//! The file `last-played.toml`.

use super::disk;
use super::home::Home;
use anyhow::Result;
use brick_core::storage::last_played::{LastPlayed, VERSION};
use brick_core::storage::max_size;

pub fn read(home: &Home) -> Option<LastPlayed> {
    LastPlayed::decode(
        &disk::read_versioned(&home.last_played(), max_size::LAST_PLAYED, VERSION).ok()??,
    )
}

pub(super) fn write(home: &Home, last: &LastPlayed) -> Result<()> {
    let path = home.last_played();
    let old = disk::read_versioned(&path, max_size::LAST_PLAYED, VERSION)?;
    if old.is_some_and(|old| LastPlayed::decode(&old).is_none()) {
        disk::set_aside(&path)?;
    }
    disk::replace(&path, last.encode()?.as_bytes())
}
