//! The tunes.

/// It winds up and down by half steps.
pub const MUSIC: &str = "t116 e3/8 f3 g#3 a3 b3/4 a3/8 g#3 | f3 g#3 f3 e3 d3/4 r | \
    e3/8 f3 g#3 b3 c4/4 b3/8 a3 | g#3 a3 f3 d3 e3/4 r";
pub const GULP: &str = "t240 g4/32 d5 b5/16";
pub const ROUND_BEGINS: &str = "t120 a4/16 r/8. a4/16 r/8. a4/16 r/8. a5/8";
