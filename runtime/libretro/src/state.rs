//! The format of a save state: a header, CBOR, and zeros up to a size that never changes.

use crate::pads::Held;
use anyhow::{Context, Result, bail, ensure};
use brick_core::AppState;
use brick_core::sound::Beeper;
use brick_core::storage::crc32;
use serde::{Deserialize, Serialize};

/// A front end asks for the size once. Most of it is room for the game's tape, which grows by
/// about a quarter of a megabyte an hour.
pub const SIZE: usize = 2 << 20;

const MARKER: &[u8] = b"BRICKSTATE\r\n";
const VERSION: u32 = 1;
/// The marker, and then the version, the body's length and its CRC-32.
const HEADER: usize = MARKER.len() + 3 * size_of::<u32>();

const DAMAGED: &str = "it is damaged; load another";

#[derive(Serialize, Deserialize)]
pub struct State {
    /// The name of the `.wasm` cartridge. `None` for the bundled games.
    pub content: Option<String>,
    pub frame: u64,
    pub held: Held,
    pub beeper: Beeper,
    pub app: AppState,
}

impl State {
    /// `room` is all zeros, and those that are not needed stay.
    pub fn write(&self, room: &mut [u8]) -> Result<()> {
        let body = cbor4ii::serde::to_vec(Vec::new(), self)?;
        ensure!(
            HEADER + body.len() <= room.len(),
            "the game has outgrown its {} KiB; it is still kept as a saved game",
            room.len() / 1024
        );
        let numbers = [VERSION, body.len() as u32, crc32(&[&body])].map(u32::to_le_bytes);
        let bytes = [MARKER, numbers.as_flattened(), &body].concat();
        room[..bytes.len()].copy_from_slice(&bytes);
        Ok(())
    }

    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut rest = bytes.strip_prefix(MARKER).context("it is not a state of this core")?;
        let version = take_number(&mut rest)?;
        if version > VERSION {
            bail!("it is in version {version}, and this core reads up to {VERSION}; update it");
        }
        let length = take_number(&mut rest)?;
        let checksum = take_number(&mut rest)?;
        let body = rest.get(..length as usize).context(DAMAGED)?;
        ensure!(version == VERSION && crc32(&[body]) == checksum, DAMAGED);
        cbor4ii::serde::from_slice(body).ok().context(DAMAGED)
    }
}

fn take_number(bytes: &mut &[u8]) -> Result<u32> {
    let (number, rest) = bytes.split_first_chunk().context(DAMAGED)?;
    *bytes = rest;
    Ok(u32::from_le_bytes(*number))
}
