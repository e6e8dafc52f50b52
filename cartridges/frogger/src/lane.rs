//! One row of the course: a ring of ten cells that turns on its own beat.

use brick_sdk::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Ground {
    #[default]
    Bank,
    /// Its bricks are logs.
    Water,
    /// Its bricks are cars.
    Road,
}

/// The default lane is a bank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lane {
    pub ground: Ground,
    pub bricks: [bool; WIDTH as usize],
    pub flow: Direction,
    /// The ticks between two shifts.
    pub beat: u32,
}

impl Lane {
    pub fn new(ground: Ground, flow: Direction, beat: u32) -> Self {
        Self { ground, flow, beat, ..Self::default() }
    }

    /// Adds a log or a car. What passes one edge comes in at the other.
    pub fn with(mut self, left: i32, length: i32) -> Self {
        for x in left..left + length {
            self.bricks[x.rem_euclid(WIDTH) as usize] = true;
        }
        self
    }

    /// Adds a log, and a second if there is room for it with two cells of water at each end.
    pub fn with_logs(self, left: i32, length: i32) -> Self {
        let room = WIDTH - length - 4;
        self.with(left, length).with(left + length + 2, if room < 2 { 0 } else { room })
    }

    pub fn shift(&mut self) {
        match self.flow {
            Direction::Left => self.bricks.rotate_left(1),
            _ => self.bricks.rotate_right(1),
        }
    }

    pub fn cell(&self, x: i32) -> Cell {
        match (self.ground, self.bricks[x as usize]) {
            (Ground::Bank, _) => Cell::ON,
            (Ground::Water, true) => Cell::ON.tinted(Tint::Orange),
            (Ground::Water, false) => Cell::OFF,
            (Ground::Road, true) => Cell::ON.tinted(Tint::Red),
            // In one colour, only the surface tells a car from a log.
            (Ground::Road, false) => Cell::DIM,
        }
    }
}
