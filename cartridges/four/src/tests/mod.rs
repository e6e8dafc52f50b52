//! Positions drawn as text, for the tests in this folder.

mod rules;
mod strength;

use crate::*;
use brick_sdk::testing::Play;

type Game = Play<Four>;

const AGAINST_THE_CONSOLE: u32 = 1;
const TWO_PLAYERS: u32 = 2;

/// The board with these rows at its bottom: `#` for player 1's discs, and `X` for the other's.
fn board(picture: &str) -> Board {
    let mut board = Board::default();
    for (height, row) in picture.split_whitespace().rev().enumerate() {
        for (x, mark) in row.chars().enumerate() {
            if let Some(player) = "#X".find(mark) {
                board = board.with(1 + player as u32, 1 << (7 * x + height));
            }
        }
    }
    board
}
