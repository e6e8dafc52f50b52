//! The file `window.toml`: the sizes that the player has given the window.

use super::disk;
use super::home::Home;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::time::Duration;

const VERSION: i64 = 1;
const MAX_SIZE: u64 = 1 << 20;

/// A width and a height in pixels, for each view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSizes {
    pub shell: Option<(i32, i32)>,
    pub field_only: Option<(i32, i32)>,
}

fn path(home: &Home) -> PathBuf {
    home.data.join("window.toml")
}

/// A file that can't be used only costs the sizes.
pub fn read(home: &Home) -> WindowSizes {
    let bytes = disk::read_versioned(&path(home), MAX_SIZE, VERSION).ok().flatten();
    bytes.and_then(|bytes| toml::from_slice(&bytes).ok()).unwrap_or_default()
}

pub fn write(home: &Home, sizes: &WindowSizes) -> Result<()> {
    let _lock = disk::lock_within(&home.data.join(disk::LOCK), Duration::from_secs(3))?;
    let path = path(home);
    let old = disk::read_versioned(&path, MAX_SIZE, VERSION)?;
    if old.is_some_and(|old| toml::from_slice::<WindowSizes>(&old).is_err()) {
        disk::set_aside(&path)?;
    }
    disk::replace(&path, format!("version = {VERSION}\n{}", toml::to_string(sizes)?).as_bytes())
}
