//! The tunes.

/// Sixteen bars at a walking pace, in A minor.
pub const THEME: &str = "t104 \
    a3/8 r e4 r a4 g4 e4/4    f4/8 r d4 r e4/4 r \
    a3/8 r e4 r a4 b4 c5/4    b4/8 g4 e4 g4 a4/4 r \
    f3/8 r c4 r f4 g4 a4/4    g4/8 r e4 r c4/4 r \
    d4/8 r f4 r a4 g4 f4/4    e4/8 d4 b3 d4 e4/4 r \
    c5/4 b4/8 a4 g4/4 e4      f4/8 g4 a4 f4 e4/4 r \
    a4/4 g4/8 f4 e4/4 c4      d4/8 e4 f4 d4 b3/4 r \
    a3/8 r e4 r a4 g4 e4/4    f4/8 r d4 r f4 a4 d5/4 \
    c5/8 a4 e4 a4 b4 g4 e4/4  a4/4 e4/8 c4 a3/4 r";

/// A crate reaches a goal.
pub const STORED: &str = "t200 e5/16 a5/8";

pub const SOLVED: &str = "t170 a4/16 c5 e5 a5/8 g5/16 e5 g5 a5/4";
