//! The variant in which only the lowest row breaks, so that every shot needs aim.

use crate::wall::Wall;
use crate::{POINTS_A_LEVEL, sounds};
use brick_sdk::prelude::*;

pub const JAM_TICKS: u32 = 3 * SECOND / 4;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FrontRow {
    /// The bricks broken so far. They set the level, as the score does in Classic.
    pub bricks: u32,
    /// While the gun is jammed, the time when it works again.
    pub jammed_until: Option<u32>,
}

impl FrontRow {
    /// Whether a shot in this cell has passed the lowest row. If so, it jams the gun.
    pub fn misses(&mut self, shot: Point, wall: &Wall, cx: &mut Context) -> bool {
        let misses = wall.lowest_row().is_some_and(|row| shot.y < row);
        if misses {
            self.jammed_until = Some(cx.time() + JAM_TICKS);
            cx.play(sounds::JAM);
        }
        misses
    }

    /// Each brick scores the level.
    pub fn score(&mut self, bricks: u32, cx: &mut Context) {
        cx.add_score(bricks * cx.level().get());
        self.bricks += bricks;
        cx.set_level(cx.start_level().plus(self.bricks / POINTS_A_LEVEL));
    }

    /// Makes the rows behind the front one faint.
    pub fn draw(&self, wall: &Wall, screen: &mut Screen) {
        let front = wall.lowest_row();
        screen.paint(wall.bricks.bricks().filter(|at| Some(at.y) != front), Cell::DIM);
        if self.jammed_until.is_some() {
            screen.set_caption("Missed: the gun is jammed");
        }
    }
}
