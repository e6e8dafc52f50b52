//! Finds a solution with the fewest moves. It shares no code with the game, so each checks the
//! other. The level generator uses it too.
//!
//! The search is breadth-first. A set of cells is a bit mask, so for each arrangement of the crates
//! all the places where the keeper may be take their step at once.

use brick_sdk::Direction;
use std::collections::BTreeMap;

/// Bit `y * width + x` for each cell. The top and bottom rows, which have no floor, are left out.
pub type Cells = u128;

/// For each arrangement of the crates, some places of the keeper.
type Positions = BTreeMap<Cells, Cells>;

#[derive(Clone, Copy, Default)]
pub struct Puzzle {
    pub width: u32,
    pub floor: Cells,
    pub goals: Cells,
    pub crates: Cells,
    pub keeper: Cells,
}

#[derive(Clone, Copy)]
pub struct Move {
    pub way: Direction,
    /// Where the pushed crate stood, or no cell for a plain step.
    pushed: Cells,
}

/// Each cell of a set, by itself.
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

impl Puzzle {
    pub fn parse(text: &str) -> Self {
        let rows: Vec<&str> = text.split_whitespace().collect();
        let marks = rows[1..rows.len() - 1].concat();
        let cells =
            |kinds: &str| marks.match_indices(|it| kinds.contains(it)).map(|(i, _)| 1 << i).sum();
        Self {
            width: rows[0].len() as u32,
            floor: cells("-.$*@+"),
            goals: cells(".*+"),
            crates: cells("$*"),
            keeper: cells("@+"),
        }
    }

    pub fn shift(&self, cells: Cells, way: Direction) -> Cells {
        match way {
            Direction::Up => cells >> self.width,
            Direction::Down => cells << self.width,
            Direction::Left => cells >> 1,
            Direction::Right => cells << 1,
        }
    }

    /// The cells that are one step from any of these.
    pub fn around(&self, cells: Cells) -> Cells {
        cells >> self.width | cells << self.width | cells >> 1 | cells << 1
    }

    /// `None` if there is no solution, or none within `limit` arrangements of the crates.
    pub fn solve(&self, limit: usize) -> Option<Vec<Move>> {
        let live = self.live_cells();
        if self.crates & !live != 0 {
            return None;
        }
        let mut seen = Positions::from([(self.crates, self.keeper)]);
        let mut layers = vec![seen.clone()];
        loop {
            let last = &layers[layers.len() - 1];
            if last.contains_key(&self.goals) {
                return Some(self.trace_back(&layers));
            }
            if last.is_empty() || seen.len() > limit {
                return None;
            }
            layers.push(self.next_layer(last, live, &mut seen));
        }
    }

    /// The positions one move on from `layer` that have not been seen.
    fn next_layer(&self, layer: &Positions, live: Cells, seen: &mut Positions) -> Positions {
        let mut next = Positions::new();
        let mut reach = |crates: Cells, keepers: Cells| {
            let known = seen.entry(crates).or_default();
            if keepers & !*known != 0 {
                *next.entry(crates).or_default() |= keepers & !*known;
                *known |= keepers;
            }
        };
        for (&crates, &keepers) in layer {
            reach(crates, self.around(keepers) & self.floor & !crates);
            for way in Direction::ALL {
                for from in each(self.shift(keepers, way) & crates) {
                    let to = self.shift(from, way) & live & !crates;
                    if to != 0 && !self.is_jammed(crates ^ from ^ to) {
                        reach(crates ^ from ^ to, from);
                    }
                }
            }
        }
        next
    }

    /// The cells from which a lone crate can be pushed to a goal.
    fn live_cells(&self) -> Cells {
        let mut live = self.goals;
        loop {
            let before = live;
            for way in Direction::ALL {
                live |= self.shift(live, way) & self.floor & self.shift(self.floor, way.opposite());
            }
            if live == before {
                return live;
            }
        }
    }

    /// Whether a crate off its goal is in a 2×2 block of crates and walls, where none can move.
    fn is_jammed(&self, crates: Cells) -> bool {
        let squares = |cells: Cells| {
            let pairs = cells | cells >> 1;
            pairs | pairs >> self.width
        };
        squares(crates & !self.goals) & !squares(self.floor & !crates) != 0
    }

    fn trace_back(&self, layers: &[Positions]) -> Vec<Move> {
        let mut crates = self.goals;
        let mut keeper = each(layers[layers.len() - 1][&crates]).next().unwrap();
        let mut moves = Vec::new();
        for layer in layers.iter().rev().skip(1) {
            let undone = |Move { way, pushed }: Move| {
                (crates ^ pushed ^ self.shift(pushed, way), self.shift(keeper, way.opposite()))
            };
            let is_in_layer = |&last: &Move| {
                let (crates, keeper) = undone(last);
                layer.get(&crates).is_some_and(|keepers| keepers & keeper != 0)
            };
            let steps = Direction::ALL.map(|way| Move { way, pushed: 0 });
            let pushes = Direction::ALL.map(|way| Move { way, pushed: keeper });
            let pushes = pushes.into_iter().filter(|it| self.shift(keeper, it.way) & crates != 0);
            let last = pushes.chain(steps).find(is_in_layer).unwrap();
            (crates, keeper) = undone(last);
            moves.push(last);
        }
        moves.reverse();
        moves
    }

    /// How much a solution asks of the player: one for each straight run of pushes, and one more
    /// each time that it turns to another crate. Long walks and long runs add nothing.
    pub fn difficulty(&self, solution: &[Move]) -> u32 {
        let pushes: Vec<&Move> = solution.iter().filter(|it| it.pushed != 0).collect();
        let mut difficulty = 1;
        for pair in pushes.windows(2) {
            if self.shift(pair[0].pushed, pair[0].way) != pair[1].pushed {
                difficulty += 2;
            } else if pair[0].way != pair[1].way {
                difficulty += 1;
            }
        }
        difficulty
    }
}
