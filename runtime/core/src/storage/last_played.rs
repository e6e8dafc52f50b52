//! `last-played.toml`: where the menu opens.

use anyhow::Result;
use brick_sdk::host::Setup;
use serde::{Deserialize, Serialize};

pub const VERSION: i64 = 1;

/// The last game that was begun or resumed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LastPlayed {
    version: i64,
    pub cartridge: String,
    pub variant: u32,
    pub level: u32,
}

impl LastPlayed {
    pub(crate) fn new(cartridge: String, setup: &Setup) -> Self {
        Self { version: VERSION, cartridge, variant: setup.variant, level: setup.level }
    }

    pub fn encode(&self) -> Result<String> {
        Ok(toml::to_string(self)?)
    }

    /// `None` if the file is damaged.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        toml::from_slice(bytes).ok()
    }
}
