//! The ragged rows that come down.

use crate::gun::GUN_ROW;
use brick_sdk::prelude::*;

const FIRST_ROWS: u32 = 6;
/// The rows above the gun in which bricks turn red.
const NEAR: i32 = 4;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Wall {
    pub bricks: Grid,
    /// The bricks that take their row with them.
    pub charges: Vec<Point>,
}

impl Wall {
    pub fn new(dice: &mut impl Random) -> Self {
        let mut wall = Self::default();
        (0..FIRST_ROWS).for_each(|_| wall.descend(dice));
        wall
    }

    /// Comes down under a new row of four to six bricks. One row in four has a charge.
    pub fn descend(&mut self, dice: &mut impl Random) {
        self.bricks.remove_row(HEIGHT - 1);
        self.charges.iter_mut().for_each(|charge| charge.y += 1);
        let mut row: Vec<_> = (0..WIDTH).map(|x| Point::new(x, 0)).collect();
        dice.shuffle(&mut row);
        row.truncate(dice.random(4..7) as usize);
        row.iter().for_each(|&at| self.bricks.set(at, true));
        if dice.chance(1, 4) {
            self.charges.push(row[0]);
        }
    }

    /// Breaks what is in a cell, and returns the number of bricks that went.
    pub fn shoot(&mut self, at: Point) -> u32 {
        let is_charge = self.charges.extract_if(.., |charge| *charge == at).count() > 0;
        let columns = if is_charge { 0..WIDTH } else { at.x..at.x + 1 };
        let cells = columns.map(|x| Point::new(x, at.y));
        cells.map(|cell| u32::from(std::mem::take(&mut self.bricks[cell]))).sum()
    }

    pub fn lowest_row(&self) -> Option<i32> {
        self.bricks.rows().iter().rposition(|row| row.contains(&true)).map(|y| y as i32)
    }

    pub fn draw(&self, screen: &mut Screen) {
        for at in self.bricks.bricks() {
            let is_near = at.y >= GUN_ROW - NEAR;
            screen.set(at, if is_near { Cell::ON.tinted(Tint::Red) } else { Cell::ON });
        }
        screen.paint(&self.charges, Cell::BLINK.tinted(Tint::Orange));
    }
}
