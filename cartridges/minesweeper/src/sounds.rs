//! The tunes.

pub const FLAG: &str = "t280 e6/32 b5";
/// Many cells open at once.
pub const CLEARING: &str = "t280 e4/32 g#4 b4 e5 f#5 b5/16";
pub const MINE: &str = "t220 b5/32 r e3 bb2 e2 g2 c#2 e2 bb1/8";
