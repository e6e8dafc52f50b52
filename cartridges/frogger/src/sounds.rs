//! The tunes.

/// A skipping tune in G major.
pub const MUSIC: &str = "t126 g4/8. b4/16 d5/8 b4 c5/8. a4/16 f#4/4 | g4/8. e4/16 d4/8 g4 a4/4 r | \
    b4/8. d5/16 e5/8 c5 d5/8. b4/16 g4/4 | a4/8. c5/16 f#4/8 a4 g4/4 r";
pub const HOP: &str = "t300 d4/32 a4";
pub const CROSSED: &str = "t200 g4/16 d5 b4 g5 d5 b5/8";
