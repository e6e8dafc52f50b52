//! The tunes.

use brick_sdk::prelude::*;

pub const INVADER_HIT: &str = "t340 e6/32 bb5 f5 b4";
pub const SAUCER_HIT: &str = "t280 a5/32 eb6 a5 eb6 a6 eb6 a6/16";

/// A step of the march, which is the game's music. Its note follows the formation's column.
pub fn march(column: i32, cx: &mut Context) {
    const HERTZ: [u32; 3] = [98, 117, 139];
    cx.tone(HERTZ[column as usize % HERTZ.len()], 4);
}
