//! Tapes: recording one, reading one, and playing one up to any tick. The SDK defines their lines.

mod playback;
mod reader;
mod recorder;

pub use playback::Playback;
pub use reader::{Reader, last_cartridge};
pub use recorder::{CHECK_EVERY, Position, Tape};
