//! Levels, and the pace that goes with them.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A level, always from 1 to 10. A game with [more](crate::Label::levels) uses their
/// [numbers](crate::Context::level_number).
///
/// ```
/// # use brick_sdk::prelude::*;
/// assert_eq!(Level::new(1).pace(24, 6), 24);
/// assert_eq!(Level::new(99).pace(24, 6), 6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub struct Level(u8);

impl Level {
    /// Level 1.
    pub const FIRST: Self = Self(1);
    /// Level 10.
    pub const LAST: Self = Self(10);

    /// The level nearest to `number`.
    pub const fn new(number: u32) -> Self {
        match number {
            0 => Self::FIRST,
            1..=10 => Self(number as u8),
            _ => Self::LAST,
        }
    }

    /// Its number.
    pub const fn get(self) -> u32 {
        self.0 as u32
    }

    /// So many levels higher, 10 at most.
    pub const fn plus(self, levels: u32) -> Self {
        Self::new(self.get().saturating_add(levels))
    }

    /// A figure that goes evenly from `first` at level 1 to `last` at level 10, such as the ticks
    /// between two moves.
    pub const fn pace(self, first: u32, last: u32) -> u32 {
        let done = self.0 as u64 - 1;
        ((first as u64 * (9 - done) + last as u64 * done + 4) / 9) as u32
    }

    /// This level's entry of a table.
    pub const fn pick<T: Copy>(self, table: [T; 10]) -> T {
        table[self.0 as usize - 1]
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::FIRST
    }
}

impl From<u32> for Level {
    fn from(number: u32) -> Self {
        Self::new(number)
    }
}

impl From<Level> for u32 {
    fn from(level: Level) -> Self {
        level.get()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
