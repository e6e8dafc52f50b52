//! The tunes.

use brick_sdk::prelude::*;

pub const BLAST: &str = "t260 c4/32 g3 eb3 c3 g2/16";
pub const WALL_DOWN: &str = "t200 c5/16 g4 e5 c5 g5 e5 c6/8";

/// The higher a brick, the higher its note.
pub fn brick(row: i32, cx: &mut Context) {
    const HERTZ: [u32; 12] = [1760, 1568, 1319, 1175, 1047, 880, 784, 659, 587, 523, 440, 392];
    cx.tone(HERTZ[(row as usize).min(HERTZ.len() - 1)], 4);
}
