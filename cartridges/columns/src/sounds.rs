//! The tunes.

/// A slow round of broken chords in E minor.
pub const MUSIC: &str = "t112 e4/8 b4 g4 b4 f#4 b4 a4 g4 | c4 g4 e4 g4 d4 a4 f#4 a4 | \
    e4 b4 g4 e5 d5 b4 a4 g4 | a3 e4 c4 a4 b3 d#4 f#4/4";
pub const CYCLE: &str = "t320 b5/32 e6";

/// Each link of a chain sounds higher than the last.
pub fn link(chain: u32) -> &'static str {
    match chain {
        ..=1 => "t240 e5/32 g5 b5/16",
        2 => "t240 g5/32 b5 d6/16",
        3 => "t240 b5/32 d6 f#6/16",
        _ => "t240 e6/32 g6 b6 e7/16",
    }
}
