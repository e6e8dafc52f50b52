//! The wall, which hangs from the top of the field.

use brick_sdk::prelude::*;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Wall(pub Grid);

impl Wall {
    /// The rows from the top of the field to the lowest brick.
    pub fn depth(&self) -> i32 {
        self.0.rows().iter().rposition(|row| row.contains(&true)).map_or(0, |y| y as i32 + 1)
    }

    /// Where a brick that flies up this column sticks.
    pub fn landing(&self, x: i32) -> Point {
        Point::new(x, (0..HEIGHT).rfind(|&y| self.0.has((x, y))).map_or(0, |y| y + 1))
    }

    pub fn attach(&mut self, x: i32) {
        self.0.set(self.landing(x), true);
    }

    /// Bricks attach one at a time, so there is never more than one.
    pub fn full_row(&self) -> Option<i32> {
        (0..HEIGHT).find(|&y| self.0.is_row_full(y))
    }

    /// The rows below it move up.
    pub fn remove_full_row(&mut self) {
        if let Some(y) = self.full_row() {
            let rows = &mut self.0.rows_mut()[y as usize..];
            rows[0].fill(false);
            rows.rotate_left(1);
        }
    }

    /// Pushes a new row in at the top. The higher the level, the more gaps it has.
    pub fn grow(&mut self, level: Level, dice: &mut impl Random) {
        let gaps = dice.random(match level.get() {
            ..=3 => 1..3,
            4..=6 => 2..3,
            _ => 2..4,
        });
        let rows = self.0.rows_mut();
        rows.rotate_right(1);
        rows[0] = std::array::from_fn(|x| x as i32 >= gaps);
        dice.shuffle(&mut rows[0]);
    }

    pub fn draw(&self, screen: &mut Screen) {
        screen.paint(self.0.bricks(), Cell::ON);
        if let Some(y) = self.full_row() {
            screen.paint((0..WIDTH).map(|x| (x, y)), Cell::BLINK.tinted(Tint::Green));
        }
    }
}
