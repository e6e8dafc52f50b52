//! The board, as a bit for each disc, so that the console can look at many positions quickly.

use brick_sdk::{parts::PerPlayer, prelude::*};

pub const COLUMNS: i32 = 7;
pub const ROWS: i32 = 6;

/// A set of holes. Each column has seven bits, from the bottom up. The seventh is always clear, so
/// that no line runs on from one column into the next.
pub type Holes = u64;

const BOTTOM_ROW: Holes = 0b0000001_0000001_0000001_0000001_0000001_0000001_0000001;
const ALL: Holes = BOTTOM_ROW * 0b111111;
/// The bits from a hole to its neighbour: above, beside, and on the two diagonals.
const LINES: [u32; 4] = [1, 7, 6, 8];

pub const fn column(x: i32) -> Holes {
    0b111111 << (7 * x)
}

/// Each hole as its column, and its row from the top.
pub fn places(holes: Holes) -> impl Iterator<Item = Point> {
    let bits = (0..7 * COLUMNS).filter(move |bit| holes >> bit & 1 == 1);
    bits.map(|bit| Point::new(bit / 7, ROWS - 1 - bit % 7))
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Board {
    pub discs: PerPlayer<Holes>,
}

impl Board {
    pub fn empty(self) -> Holes {
        ALL & !(self.discs[1] | self.discs[2])
    }

    /// The lowest empty hole of each column.
    pub fn playable(self) -> Holes {
        // Adding 1 to a column's run of discs carries into the hole above them.
        ((self.discs[1] | self.discs[2]) + BOTTOM_ROW) & ALL
    }

    pub fn with(mut self, player: u32, hole: Holes) -> Self {
        self.discs[player] |= hole;
        self
    }

    /// The player's discs that are in a line of four or more.
    pub fn fours(self, player: u32) -> Holes {
        let own = self.discs[player];
        let mut fours = 0;
        for step in LINES {
            let first = own & own >> step & own >> (2 * step) & own >> (3 * step);
            fours |= first | first << step | first << (2 * step) | first << (3 * step);
        }
        fours
    }

    /// The empty holes that would give the player a line of four.
    pub fn threats(self, player: u32) -> Holes {
        let own = self.discs[player];
        let mut threats = 0;
        for step in LINES {
            let two_before = own << step & own << (2 * step);
            let two_after = own >> step & own >> (2 * step);
            threats |= two_before & (own << (3 * step) | own >> step);
            threats |= two_after & (own >> (3 * step) | own << step);
        }
        threats & self.empty()
    }
}
