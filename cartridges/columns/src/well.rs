//! The gems that have landed: their lines, and how they fall into gaps.

use brick_sdk::prelude::*;
use std::ops::Range;

pub const COLUMNS: Range<i32> = 2..8;
pub const FLOOR: i32 = HEIGHT - 1;
/// Where the foot of a new stack appears. A gem that comes to rest here, or as high in any other
/// column, ends the game.
pub const ENTRY: Point = Point::new(4, 2);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Well {
    pub gems: Grid<Cell>,
}

impl Well {
    pub fn is_free(&self, at: Point) -> bool {
        COLUMNS.contains(&at.x) && at.y < FLOOR && self.gems.get(at) == Some(&Cell::OFF)
    }

    pub fn attach(&mut self, gems: impl Iterator<Item = (Point, Cell)>) {
        for (at, gem) in gems {
            self.gems.set(at, gem);
        }
    }

    fn places(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|&at| self.gems[at] != Cell::OFF)
    }

    /// Every gem that is one of three alike in a row, a column or a diagonal.
    pub fn lined_up(&self) -> Vec<Point> {
        let mut found = Grid::default();
        for middle in self.places() {
            for step in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let line = [middle - step, middle, middle + step];
                if line.iter().all(|&at| self.gems.get(at) == Some(&self.gems[middle])) {
                    line.into_iter().for_each(|at| found.set(at, true));
                }
            }
        }
        found.bricks().collect()
    }

    /// Lets every gem above a gap fall by one row, and says whether any did.
    pub fn sink(&mut self) -> bool {
        let mut has_sunk = false;
        for at in self.places().collect::<Vec<_>>().into_iter().rev() {
            if self.is_free(at + Direction::Down) {
                self.gems[at + Direction::Down] = std::mem::take(&mut self.gems[at]);
                has_sunk = true;
            }
        }
        has_sunk
    }

    pub fn overflows(&self) -> bool {
        self.places().any(|at| at.y <= ENTRY.y)
    }

    /// The walls reach as high as gems may lie.
    pub fn draw(&self, screen: &mut Screen) {
        let (left, right) = (COLUMNS.start - 1, COLUMNS.end);
        screen.paint((ENTRY.y + 1..FLOOR).flat_map(|y| [(left, y), (right, y)]), Cell::DIM);
        screen.paint((left..=right).map(|x| (x, FLOOR)), Cell::DIM);
        for at in self.places() {
            screen.set(at, self.gems[at]);
        }
    }
}
