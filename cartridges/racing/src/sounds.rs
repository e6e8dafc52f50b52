//! The tunes.

/// A bass line that runs like an engine.
pub const MUSIC: &str = "t168 a2/8 a2 a3 a2 g3 a2 e3 g3 | a2 a2 a3 a2 c4 b3 g3 e3 | \
    f2 f2 f3 f2 e3 f2 c3 e3 | g2 g2 g3 g2 b3 g3 d3 b2";
/// It falls, as the sound of a passing car does.
pub const PASSED: &str = "t320 b5/32 a5 f5 d5";
