//! The ball. It moves a row at a time, and sideways by quarters of a cell.

use brick_sdk::prelude::*;

const QUARTERS: i32 = 4;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ball {
    x: i32,
    y: i32,
    dx: i32,
    dy: i32,
}

impl Ball {
    pub fn new(at: Point, quarters_a_row: i32, receiver: u32) -> Self {
        let dy = if receiver == 1 { 1 } else { -1 };
        Self { x: at.x * QUARTERS + QUARTERS / 2, y: at.y, dx: quarters_a_row, dy }
    }

    /// The player that it flies towards. Player 1 is at the bottom.
    pub fn receiver(&self) -> u32 {
        if self.dy < 0 { 2 } else { 1 }
    }

    pub fn at(&self) -> Point {
        Point::new(self.x / QUARTERS, self.y)
    }

    /// The ball a row further on. It bounces off the walls.
    pub fn moved(&self) -> Self {
        let hits_a_wall = !(0..WIDTH * QUARTERS).contains(&(self.x + self.dx));
        let dx = if hits_a_wall { -self.dx } else { self.dx };
        Self { x: self.x + dx, y: self.y + self.dy, dx, ..*self }
    }
}
