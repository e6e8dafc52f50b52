//! The tunes.

/// It comes down a step with each bar, as the wall does.
pub const MUSIC: &str = "t144 b3/8 f#4 d4 f#4 b3 f#4 d4/4 | a3/8 e4 c#4 e4 a3 e4 c#4/4 | \
    g3/8 d4 b3 d4 g3 d4 b3/4 | f#3/8 c#4 a#3 c#4 f#4/4 r";
pub const CHARGE: &str = "t300 b5/32 f#5 d6 b5 f#6/16";
pub const JAM: &str = "t240 f6/32 c3/16 b2";
