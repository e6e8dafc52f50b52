//! The tunes.

/// The hertz of each of the three places: together, a chord of C major.
pub const PLACES: [u32; 3] = [523, 659, 784];
pub const MATCHED: &str = "t240 c5/32 e5 g5/16";
pub const MATCHED_EARLY: &str = "t240 c5/32 e5 g5 c6 e6/16";
