//! What cartridges remember from game to game, and the file that holds it for each.

use super::messages::StorageRequest;
use crate::Map;
use anyhow::Result;
use brick_sdk::host::MAX_MEMORY;
use serde::{Deserialize, Serialize};

pub const VERSION: i64 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    version: i64,
    checksum: u32,
    /// In hex.
    memory: String,
}

pub fn encode(memory: &[u8]) -> Result<String> {
    let checksum = super::crc32(&[memory]);
    Ok(toml::to_string(&File { version: VERSION, checksum, memory: hex::encode(memory) })?)
}

/// `None` if the file is damaged.
pub fn decode(bytes: &[u8]) -> Option<Vec<u8>> {
    let file: File = toml::from_slice(bytes).ok()?;
    let memory = hex::decode(file.memory).ok()?;
    (memory.len() <= MAX_MEMORY && super::crc32(&[&memory]) == file.checksum).then_some(memory)
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Memories {
    /// By cartridge.
    #[serde(with = "crate::map::as_pairs")]
    current: Map<String, Vec<u8>>,
    /// By cartridge, what the host had when it was asked.
    #[serde(with = "crate::map::as_pairs")]
    loaded: Map<String, Vec<u8>>,
    /// A tape has brought its own. From then on the player's are neither read nor written.
    from_tape: bool,
    /// Some cartridge has remembered something.
    in_use: bool,
}

impl Memories {
    pub(crate) fn get(&self, cartridge: &str) -> Vec<u8> {
        self.current.get(cartridge).cloned().unwrap_or_default()
    }

    pub(crate) fn is_in_use(&self) -> bool {
        self.in_use
    }

    /// Takes what the host has stored.
    pub(crate) fn load(&mut self, cartridge: &str, memory: Vec<u8>) {
        if !self.from_tape {
            self.loaded.insert(cartridge.into(), memory.clone());
            self.set(cartridge, memory);
        }
    }

    /// A game has changed its memory. Returns what the host has to do about that.
    pub(crate) fn change(&mut self, cartridge: &str, memory: Vec<u8>) -> Option<StorageRequest> {
        self.set(cartridge, memory.clone());
        let loaded = self.loaded.get(cartridge)?.clone();
        Some(StorageRequest::Memory { cartridge: cartridge.into(), loaded, memory })
    }

    /// Asks whether another console has changed the memory. `None` if it is not the host's.
    pub(crate) fn check(&self, cartridge: &str) -> Option<StorageRequest> {
        let loaded = self.loaded.get(cartridge)?.clone();
        let memory = self.get(cartridge);
        Some(StorageRequest::CheckMemory { cartridge: cartridge.into(), loaded, memory })
    }

    /// A recording begins, in which every cartridge starts with no memory unless it is given one.
    pub(crate) fn begin_tape(&mut self) {
        *self = Self { from_tape: true, in_use: self.in_use, ..Self::default() };
    }

    pub(crate) fn set_from_tape(&mut self, cartridge: &str, memory: Vec<u8>) {
        if !self.from_tape {
            self.begin_tape();
        }
        self.set(cartridge, memory);
    }

    fn set(&mut self, cartridge: &str, memory: Vec<u8>) {
        self.in_use |= !memory.is_empty();
        self.current.insert(cartridge.into(), memory);
    }
}
