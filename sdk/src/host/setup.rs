//! What fixes a game: its setup and its inputs.

use super::RepeatRate;
use crate::{Button, Point};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// With the inputs, this fixes every frame of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// From 1.
    pub variant: u32,
    /// From 1.
    pub level: u32,
    /// 1 or 2. Two on a one-player variant play a duel.
    pub players: u32,
    pub repeat: RepeatRate,
    /// The choice for each option that is not at its first.
    pub options: BTreeMap<String, String>,
    /// What the cartridge remembers when the game begins.
    pub memory: Vec<u8>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            seed: 1,
            variant: 1,
            level: 1,
            players: 1,
            repeat: RepeatRate::default(),
            options: BTreeMap::new(),
            memory: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Press(Button),
    Release(Button),
    Wait(u32),
    PointAt(Point),
    /// The buttons and the pointing that follow are this player's: 1 or 2.
    Player(u32),
}
