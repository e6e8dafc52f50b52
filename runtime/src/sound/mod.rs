//! The one-bit beeper: tunes, the samples that they make, and the speaker.

mod beeper;
mod speaker;
mod tunes;

pub use speaker::Speaker;
pub use tunes::Tune;
