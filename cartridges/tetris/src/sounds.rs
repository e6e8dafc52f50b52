//! The tunes.

use brick_sdk::prelude::*;

/// In D minor, with a brighter second half.
pub const MUSIC: &str = "t152 \
    d4/8 f4 a4/4 g4/8 f4 g4/4 | a4/8 d5 c5 a4 g4/4 r | bb3/8 d4 f4/4 e4/8 d4 e4/4 | \
    f4/8 a4 g4 e4 c#4/4 r | d4/8 f4 a4/4 g4/8 f4 g4/4 | a4/8 d5 f5 e5 d5/4 a4 | \
    bb4/8 a4 g4 f4 e4 g4 c#4 e4 | d4/2 r | f4/4. a4/8 c5/4 a4 | g4/4. bb4/8 d5/4 bb4 | \
    a4/8 c5 f5 c5 bb4 g4 e4 g4 | f4/4 e4/8 d4 a3/4 r";

pub const HOLD: &str = "t240 g5/32 d5";
pub const T_SPIN: &str = "t240 d6/32 a5 d6 a5 f6/16";
pub const SHOT: &str = "t360 a6/32 e6 a5";
pub const BLAST: &str = "t200 d3/32 g2 c3 f2 a2 d2 g2 c2/8";

/// A piece has attached. The more rows it clears, the longer the run.
pub fn attached(rows: usize, cx: &mut Context) {
    match rows {
        0 => cx.sound(Sound::Land),
        1 => cx.sound(Sound::Clear),
        2 => cx.play("t220 d5/32 f5 a5 d6/16"),
        3 => cx.play("t220 d5/32 f5 a5 d6 f6 a6/16"),
        _ => cx.play("t220 d5/32 f#5 a5 d6 a5 d6 f#6 a6/16 r/32 a6 d7/8"),
    }
}
