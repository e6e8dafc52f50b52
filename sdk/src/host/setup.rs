//! What fixes a game: its setup and its inputs.

use super::RepeatRate;
use crate::{Button, Level, Point};
use serde::{Deserialize, Serialize};

/// With the inputs, this fixes every frame of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// From 1.
    pub variant: u32,
    pub level: Level,
    pub repeat: RepeatRate,
}

impl Default for Setup {
    fn default() -> Self {
        Self { seed: 1, variant: 1, level: Level::FIRST, repeat: RepeatRate::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Press(Button),
    Release(Button),
    Wait(u32),
    PointAt(Point),
}
