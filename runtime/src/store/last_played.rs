//! `last-played.toml`: where the menu opens.

use super::{Home, disk};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::time::SystemTime;

const VERSION: i64 = 1;

#[derive(Serialize, Deserialize)]
pub struct LastPlayed {
    version: i64,
    pub cartridge: String,
    pub variant: u32,
    pub level: u32,
}

fn path(home: &Home) -> PathBuf {
    home.data.join("last-played.toml")
}

fn bytes(home: &Home) -> Result<Option<Vec<u8>>> {
    let bytes = disk::read(&path(home), 1 << 20)?;
    let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
    disk::check_version(&path(home), &text, VERSION)?;
    Ok(bytes)
}

impl LastPlayed {
    pub(super) fn new(cartridge: String, variant: u32, level: u32) -> Self {
        Self { version: VERSION, cartridge, variant, level }
    }

    pub fn read(home: &Home) -> Option<Self> {
        toml::from_slice(&bytes(home).ok()??).ok()
    }

    /// When the last game was begun.
    pub fn time(home: &Home) -> Option<SystemTime> {
        path(home).metadata().ok()?.modified().ok()
    }

    pub(super) fn write(&self, home: &Home) -> Result<()> {
        let path = path(home);
        if let Some(old) = bytes(home)?.filter(|old| toml::from_slice::<Self>(old).is_err()) {
            disk::replace(&disk::aside(&path, "damaged", &old), &old)?;
        }
        disk::replace(&path, toml::to_string(self)?.as_bytes())
    }
}
