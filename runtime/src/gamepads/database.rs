//! Finds a pad's mapping, in the player's own lines or in SDL's database.

use super::mapping::Mapping;
use crate::messages;
use gilrs::Gamepad;

const VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG";
const CARRIED: &[u8] = include!(concat!(env!("OUT_DIR"), "/pads.rs"));

pub struct Database {
    own: Vec<Mapping>,
}

impl Database {
    /// Reads the player's lines, and warns of each bad one. Off Linux that is left to gilrs.
    pub fn new() -> Self {
        let lines = std::env::var_os(VARIABLE).filter(|_| cfg!(target_os = "linux"));
        let mut own = Vec::new();
        for (number, line) in (1..).zip(lines.unwrap_or_default().to_string_lossy().lines()) {
            match Mapping::parse(line) {
                Ok(mapping) => own.extend(mapping),
                Err(why) => messages::warn(format!("{VARIABLE}, line {number}, is ignored: {why}")),
            }
        }
        Self { own }
    }

    pub fn find(&self, pad: &Gamepad) -> Option<Mapping> {
        let crc = crc::Crc::<u16>::new(&crc::CRC_16_ARC).checksum(pad.os_name().as_bytes());
        let guids = guids(pad.uuid(), pad.os_name());
        let best = |mappings: &[Mapping]| {
            let fits = |mapping: &&Mapping| {
                guids.contains(&mapping.guid) && mapping.crc.is_none_or(|wanted| wanted == crc)
            };
            // Of equals, the last one wins.
            let closeness = |mapping: &&Mapping| (mapping.guid == guids[0], mapping.crc.is_some());
            mappings.iter().filter(fits).max_by_key(closeness).cloned()
        };
        best(&self.own).or_else(|| best(&carried(&guids)))
    }
}

/// The carried lines with these GUIDs. They are unpacked only when there is a pad.
fn carried(guids: &[[u8; 16]]) -> Vec<Mapping> {
    let bytes = miniz_oxide::inflate::decompress_to_vec(CARRIED).unwrap_or_default();
    // What follows the bus and the CRC.
    let tails: Vec<String> = guids.iter().map(|guid| hex::encode(&guid[4..])).collect();
    let may_fit = |line: &&str| tails.iter().any(|tail| line.get(8..32) == Some(tail));
    let text = String::from_utf8_lossy(&bytes);
    text.lines().filter(may_fit).filter_map(|line| Mapping::parse(line).ok()?).collect()
}

/// Where a pad's vendor, product or version is 0, SDL may know it by its bus and its name instead.
fn guids(guid: [u8; 16], name: &str) -> Vec<[u8; 16]> {
    if [4, 8, 12].iter().all(|&at| guid[at..at + 2] != [0, 0]) {
        return vec![guid];
    }
    let mut named = [0; 16];
    named[..2].copy_from_slice(&guid[..2]);
    for (place, byte) in named[4..15].iter_mut().zip(name.bytes()) {
        *place = byte;
    }
    vec![guid, named]
}
