//! The one-bit beeper: tunes, and the samples that they make.

mod beeper;
mod tunes;

pub use beeper::{Beeper, RATE};
pub use tunes::Tune;
