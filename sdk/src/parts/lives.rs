//! The handheld's four lives.

use crate::{Cell, Screen};
use serde::{Deserialize, Serialize};

/// Four lives, shown in the NEXT box.
///
/// ```
/// # use brick_sdk::prelude::*;
/// let mut lives = Lives::default();
/// lives.lose();
/// assert_eq!(lives.left(), 3);
/// assert!(!lives.are_gone());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Lives(u8);

impl Default for Lives {
    fn default() -> Self {
        Self(4)
    }
}

impl Lives {
    /// How many are left, counting the one in play.
    pub const fn left(self) -> u32 {
        self.0 as u32
    }

    /// Takes one away.
    pub const fn lose(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }

    /// Whether none is left.
    pub const fn are_gone(self) -> bool {
        self.0 == 0
    }

    /// Draws a brick for each, along the top of the NEXT box.
    pub fn draw(self, screen: &mut Screen) {
        screen.paint_next((0..i32::from(self.0)).map(|x| (x, 0)), Cell::ON);
    }
}
