//! Whether a 10×10 field can be cleared without a guess.
//!
//! It reasons as a person does, from one number or from two that share cells. A field that needs
//! more than that is turned down, although it may have a solution.

use crate::layout::Layout;
use brick_sdk::prelude::*;

const LAYOUT: Layout = Layout::NoGuessing;

/// A bit for each cell.
type Cells = u128;

fn set_of(points: impl IntoIterator<Item = Point>) -> Cells {
    points.into_iter().fold(0, |set, at| set | 1 << (at.y * WIDTH + at.x))
}

/// What a number says: so many of these unknown cells are mines.
#[derive(Clone, Copy)]
struct Clue {
    cells: Cells,
    mines: u32,
}

impl Clue {
    /// The cells that this clue settles by itself.
    fn settles(self) -> Cells {
        if self.mines == 0 || self.mines == self.cells.count_ones() { self.cells } else { 0 }
    }

    /// If the mines that it has over `other` fill the cells that it has to itself, those are
    /// mines, and the cells that `other` has to itself are safe.
    fn settles_with(self, other: Self) -> Cells {
        let own = (self.cells & !other.cells).count_ones();
        if self.mines == other.mines + own { self.cells ^ other.cells } else { 0 }
    }
}

pub fn clears(mines: &[Point], first: Point) -> bool {
    let around: Vec<Cells> = LAYOUT.cells().map(|at| set_of(LAYOUT.neighbours(at))).collect();
    let mines = set_of(mines.iter().copied());
    let safe = set_of(LAYOUT.cells()) & !mines;
    let mut known = set_of([first]);
    while safe & !known != 0 {
        let clues: Vec<Clue> = (0..around.len())
            .filter(|&cell| (known & safe) >> cell & 1 == 1)
            .map(|cell| around[cell] & !known)
            .filter(|&cells| cells != 0)
            .map(|cells| Clue { cells, mines: (cells & mines).count_ones() })
            .collect();
        let mut settled = clues.iter().fold(0, |settled, clue| settled | clue.settles());
        if settled == 0 {
            let pairs = clues.iter().flat_map(|a| clues.iter().map(|&b| a.settles_with(b)));
            settled = pairs.fold(0, |settled, cells| settled | cells);
        }
        if settled == 0 {
            return false;
        }
        known |= settled;
    }
    true
}
