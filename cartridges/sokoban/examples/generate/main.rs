//! Prints `levels.txt`.
//!
//! Each level begins as a random room. Small changes are then kept or dropped, until its shortest
//! solution is exactly as difficult as planned and its walls are tidy.

mod room;
#[path = "../../src/tests/solver.rs"]
mod solver;

use brick_sdk::{Generator, Random};
use room::Room;
use solver::Puzzle;

const LEVELS: u32 = 40;
/// The most arrangements of crates that a level may take to solve, which keeps the tests quick.
const SEARCH_LIMIT: usize = 2500;
/// The changes to try on a room before starting on another.
const CHANGES: u32 = 6000;
/// The changes to try once it is difficult enough.
const TIDYING: u32 = 400;

#[derive(Clone, Copy)]
struct Plan {
    /// With the outer walls.
    width: u32,
    /// Without them.
    rows: u32,
    crates: u32,
    difficulty: u32,
}

impl Plan {
    /// Each of the seeds from 0 to 39 has another difficulty.
    fn of(seed: u32) -> Self {
        let (width, rows) = match seed {
            0..=3 => (7, 4),
            38 => (12, 6),
            _ if seed % 5 == 3 => (12 + seed / 9, 5),
            4..=12 => (8, 5),
            13..=31 => (8 + seed % 2, 6),
            _ => (9 + seed % 2, 6),
        };
        let crates = match seed {
            0..=2 => 1,
            3..=12 => 2,
            29..=38 => 4,
            _ => 3,
        };
        // Rooms harder than seed 38's take too long to find, so the last seed fills a gap.
        let difficulty = if seed == 39 { 25 } else { seed + 1 + seed * seed / 250 };
        Self { width, rows, crates, difficulty }
    }

    /// `None` if it can't be solved.
    fn measure(self, room: &Room) -> Option<u32> {
        let puzzle = &room.puzzle;
        Some(puzzle.difficulty(&puzzle.solve(SEARCH_LIMIT)?))
    }

    /// Lower is better.
    fn cost(self, room: &Room, difficulty: u32) -> u32 {
        5 * difficulty.abs_diff(self.difficulty) + room.untidiness()
    }

    fn attempt(self, dice: &mut Generator) -> Option<Room> {
        let mut room = Room::random(self, dice)?;
        let mut difficulty = self.measure(&room)?;
        let mut tidying = 0;
        for _ in 0..CHANGES {
            let Some(changed) = room.changed(dice) else { continue };
            let Some(measured) = self.measure(&changed) else { continue };
            // A slightly worse room is sometimes kept, as it may lead to a better one.
            let slack = if dice.below(6) == 0 { dice.below(8) } else { 0 };
            if self.cost(&changed, measured) <= self.cost(&room, difficulty) + slack {
                room = changed;
                difficulty = measured;
            }
            tidying += u32::from(difficulty == self.difficulty);
            if tidying >= TIDYING && difficulty == self.difficulty {
                return Some(room);
            }
        }
        None
    }
}

fn main() {
    let mut seeds: Vec<u32> = (0..LEVELS).collect();
    seeds.sort_by_key(|&seed| Plan::of(seed).difficulty);
    for (level, seed) in (1..).zip(seeds) {
        let mut dice = Generator::new(seed.into());
        let mut attempts = std::iter::repeat_with(|| Plan::of(seed).attempt(&mut dice)).flatten();
        let text = attempts.next().expect("the attempts never end").text();
        let solution = Puzzle::parse(&text).solve(SEARCH_LIMIT).expect("it was solved before");
        println!("level {level}, par {}\n{text}", solution.len());
    }
}
