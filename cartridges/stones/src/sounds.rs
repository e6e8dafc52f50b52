//! The sound of a move.

use crate::stone::Stone;
use brick_sdk::prelude::*;

/// A pentatonic scale in hertz, so that any run of moves makes a tune.
const SCALE: [u32; 5] = [131, 147, 165, 196, 220];

/// Each number has its note: the higher the number, the higher the note.
pub fn give(stone: Stone, cx: &mut Context) {
    let row = stone.row() as usize;
    cx.tone(SCALE[row % SCALE.len()] << (row / SCALE.len()), 8);
}
