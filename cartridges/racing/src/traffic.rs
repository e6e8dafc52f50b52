//! Lanes, kerbs, and rivals that always leave a way through.

use crate::car::CAR;
use brick_sdk::prelude::*;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Lanes {
    Two,
    Three,
}

impl Lanes {
    /// The left column of each.
    pub fn columns(self) -> &'static [i32] {
        match self {
            Self::Two => &[2, 5],
            Self::Three => &[0, 3, 6],
        }
    }

    fn kerbs(self) -> &'static [i32] {
        match self {
            Self::Two => &[0, WIDTH - 1],
            // Three cars abreast leave room for only one.
            Self::Three => &[WIDTH - 1],
        }
    }

    /// The fewest rows from one rank of rivals to the next. A rank shuts its lanes for five rows,
    /// and each change of lane is allowed four more, which is 200 ms at level 10.
    fn spacing(self) -> u32 {
        5 + 4 * (self.columns().len() as u32 - 1)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Traffic {
    pub lanes: Lanes,
    /// The top left corner of each.
    pub rivals: Vec<Point>,
    /// The lane that the last rank left open.
    open: i32,
    rows_to_next_rank: u32,
    kerb_phase: i32,
}

impl Traffic {
    pub fn new(lanes: Lanes) -> Self {
        let open = lanes.columns()[0];
        Self { lanes, rivals: Vec::new(), open, rows_to_next_rank: 1, kerb_phase: 0 }
    }

    /// Brings everything down by one row, and returns the number of rivals that were passed.
    pub fn shift(&mut self, stage: u32, dice: &mut impl Random) -> u32 {
        self.kerb_phase = (self.kerb_phase + 1) % 4;
        self.rows_to_next_rank = self.rows_to_next_rank.saturating_sub(1);
        if self.rows_to_next_rank == 0 {
            self.send_rank(stage, dice);
        }
        self.rivals.iter_mut().for_each(|rival| rival.y += 1);
        self.rivals.extract_if(.., |rival| rival.y >= HEIGHT).count() as u32
    }

    fn send_rank(&mut self, stage: u32, dice: &mut impl Random) {
        let columns = self.lanes.columns().iter().copied();
        // The way through mostly moves, so that no lane is safe for long.
        if dice.chance(3, 4) {
            self.open = dice.pick(columns.clone().filter(|&x| x != self.open)).unwrap_or(self.open);
        }
        let mut shut: Vec<i32> = columns.filter(|&x| x != self.open).collect();
        dice.shuffle(&mut shut);
        if !dice.chance(Level::new(stage).pace(4, 9), 10) {
            shut.truncate(1);
        }
        self.rivals.extend(shut.into_iter().map(|x| Point::new(x, -CAR.height())));
        let spare = 3u32.saturating_sub(stage / 6) + dice.below(3);
        self.rows_to_next_rank = self.lanes.spacing() + spare;
    }

    pub fn cars(&self) -> impl Iterator<Item = Point> {
        self.rivals.iter().flat_map(|&rival| CAR.at(rival))
    }

    pub fn kerbs(&self) -> impl Iterator<Item = Point> {
        let stone = |at: &Point| (at.y - self.kerb_phase).rem_euclid(4) != 3;
        Point::all().filter(|at| self.lanes.kerbs().contains(&at.x)).filter(stone)
    }
}
