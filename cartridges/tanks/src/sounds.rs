//! The tunes.

/// A march in C minor.
pub const MUSIC: &str = "t108 c3/8 r/16 c3 c3/8 g2 c3 eb3 d3/4 | c3/8 r/16 c3 c3/8 g2 ab2/4 g2 | \
    f3/8 r/16 f3 f3/8 c3 eb3 d3 c3/4 | ab2/8 bb2 b2 d3 c3/4 r";
pub const ENEMY_HIT: &str = "t260 g3/32 c3 eb3 g2 c2/16";
pub const BOSS: &str = "t140 c3/8 f#2 c3 f#2/4";
