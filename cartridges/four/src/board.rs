//! The board, as a bit for each disc, so that the console can look at many positions quickly.

use brick_sdk::{parts::PerPlayer, prelude::*};

pub const COLUMNS: i32 = 7;
pub const ROWS: i32 = 6;

/// A set of holes. Each column has seven bits, from the bottom up. The seventh is always clear, so
/// that no line runs on from one column into the next.
pub type Holes = u64;

const BOTTOM_ROW: Holes = 0b0000001_0000001_0000001_0000001_0000001_0000001_0000001;
const ALL: Holes = BOTTOM_ROW * 0b111111;
/// The bits from a hole to its neighbours.
const ABOVE: u32 = 1;
const BESIDE: u32 = 7;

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

    pub fn playable(self) -> Holes {
        playable(self.discs[1] | self.discs[2])
    }

    pub fn with(mut self, player: u32, hole: Holes) -> Self {
        self.discs[player] |= hole;
        self
    }

    /// The player's discs that are in a line of four or more.
    pub fn fours(self, player: u32) -> Holes {
        let own = self.discs[player];
        let mut fours = 0;
        for step in [ABOVE, BESIDE, BESIDE - ABOVE, BESIDE + ABOVE] {
            let first = own & own >> step & own >> (2 * step) & own >> (3 * step);
            fours |= first | first << step | first << (2 * step) | first << (3 * step);
        }
        fours
    }
}

/// The lowest empty hole of each column, when these holes are taken.
pub fn playable(taken: Holes) -> Holes {
    // Adding 1 to a column's run of discs carries into the hole above them.
    (taken + BOTTOM_ROW) & ALL
}

/// The holes, taken or not, that would complete a line of four of these discs.
pub fn completions(discs: Holes) -> Holes {
    let along = |step: u32| {
        let two_before = discs << step & discs << (2 * step);
        let two_after = discs >> step & discs >> (2 * step);
        two_before & (discs << (3 * step) | discs >> step)
            | two_after & (discs >> (3 * step) | discs << step)
    };
    // The search spends most of its fuel here, and a loop would take more.
    (along(ABOVE) | along(BESIDE) | along(BESIDE - ABOVE) | along(BESIDE + ABOVE)) & ALL
}
