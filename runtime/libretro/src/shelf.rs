//! The cartridges: the bundled games, which are linked in, or the one that is the content.

use brick_core::cartridge::portable::Print;
use brick_core::cartridge::{Backend, CartridgeLoader, Entry, InProcess};
use brick_sdk::host::{Fault, Loaded, Module};
use std::sync::Arc;

type Load = fn() -> Result<Arc<Loaded>, Fault>;

/// Those of `roms.toml`, in its order.
const BUNDLED: &[Load] = &[
    linked_tetris::load,
    linked_snake::load,
    linked_racing::load,
    linked_tanks::load,
    linked_frogger::load,
    linked_minesweeper::load,
    linked_stones::load,
    linked_breakout::load,
    linked_invaders::load,
    linked_shooter::load,
    linked_fill::load,
    linked_match::load,
    linked_sokoban::load,
    linked_pong::load,
    linked_four::load,
    linked_columns::load,
];

pub enum Shelf {
    Bundled(Vec<Arc<Loaded>>),
    Portable(Arc<brick_wasm::Cartridge>),
}

impl Shelf {
    pub fn bundled() -> Result<Self, Fault> {
        BUNDLED.iter().map(|load| load()).collect::<Result<_, _>>().map(Self::Bundled)
    }

    /// Of the bytes of a `.wasm` file.
    pub fn portable(bytes: &[u8], print: Print) -> Result<Self, Fault> {
        brick_wasm::load(bytes, print).map(Self::Portable)
    }

    /// The name of the cartridge that is the content, if one is.
    pub fn content(&self) -> Option<&str> {
        match self {
            Self::Bundled(_) => None,
            Self::Portable(cartridge) => Some(&cartridge.info().name),
        }
    }

    pub fn entries(&self) -> Vec<Entry> {
        let entry = |name: &str| Entry { id: name.into(), name: name.into() };
        match self {
            Self::Bundled(all) => all.iter().map(|game| entry(&game.info().name)).collect(),
            Self::Portable(cartridge) => vec![entry(&cartridge.info().name)],
        }
    }
}

impl CartridgeLoader for Shelf {
    fn load(&self, id: &str) -> Result<Box<dyn Backend>, Fault> {
        match self {
            Self::Bundled(all) => {
                let game = all.iter().find(|game| game.info().name == id);
                Ok(InProcess::boxed(game.ok_or("is not in this core")?.clone()))
            }
            Self::Portable(cartridge) => Ok(InProcess::boxed(cartridge.clone())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundled_games_are_those_of_roms_toml() {
        let file: toml::Table = include_str!("../../../roms.toml").parse().unwrap();
        let roms = file["rom"].as_array().unwrap();
        let listed: Vec<&str> = roms.iter().map(|rom| rom["name"].as_str().unwrap()).collect();
        let entries = Shelf::bundled().unwrap().entries();
        let linked: Vec<&str> = entries.iter().map(|entry| entry.id.as_str()).collect();
        assert_eq!(linked, listed, "give each game a package in linked/, and a line in BUNDLED");
    }
}
