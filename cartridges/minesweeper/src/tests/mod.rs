//! What the tests in this folder share.

mod dealing;
mod rules;
mod solver;

use crate::*;
use brick_sdk::testing::Play;

type Game = Play<Minesweeper>;

fn open(play: &mut Game, at: impl Into<Point>) -> &mut Game {
    play.point_at(at).tap(Action)
}

fn flag(play: &mut Game, at: impl Into<Point>) -> &mut Game {
    play.point_at(at).tap(Alt)
}

/// A game whose first opening was at `first`.
fn begun(seed: u64, variant: u32, first: impl Into<Point>) -> Game {
    let mut play = Game::start(seed, variant, 1);
    open(&mut play, first);
    play
}

/// Each of the 100 cells in turn, as the seed rises.
fn some_cell(seed: u64) -> Point {
    Point::new(seed as i32 % 10, seed as i32 / 10 % 10)
}
