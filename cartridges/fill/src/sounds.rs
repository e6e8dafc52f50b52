//! The tunes.

/// A work song in F major.
pub const MUSIC: &str = "t120 f3/8 r a3 c4 d4 c4 a3/4 | bb3/8 r d4 bb3 g3/4 r | \
    f3/8 r a3 c4 f4 e4 d4/4 | c4/8 bb3 g3 e3 f3/4 r";
pub const ROW_FILLED: &str = "t260 f5/32 a5 c6 a5 f6/16";
