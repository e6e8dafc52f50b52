//! The curtain that rises over a finished game, and falls again.

use brick_sdk::{Cell, HEIGHT, Point, Screen};

/// The last picture stands for a moment first, so that the player sees what happened.
const DELAY: u32 = 30;
const TICKS_A_ROW: u32 = 2;
const ROWS: u32 = HEIGHT as u32;

pub(super) fn draw(since_end: u32, screen: &mut Screen) {
    let moves = since_end.saturating_sub(DELAY) / TICKS_A_ROW;
    let rows = moves.min((2 * ROWS).saturating_sub(moves));
    screen.paint(Point::all().filter(|at| at.y >= HEIGHT - rows as i32), Cell::ON);
}

/// The ticks until it next moves.
pub(super) fn due(since_end: u32) -> Option<u32> {
    let next = since_end.max(DELAY) / TICKS_A_ROW + 1;
    (since_end < DELAY + 2 * ROWS * TICKS_A_ROW).then(|| next * TICKS_A_ROW - since_end)
}
