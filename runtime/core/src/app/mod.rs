//! All that stands around the console proper: devices, help, notices, autosave, and the ways to
//! use it beside playing. [`App`] is the one type that a host talks to.

mod dev;
mod facade;
mod help;
mod notices;
mod opening;
mod play;
mod replay;
mod spiral;
mod steps;

pub use facade::{App, Config, Role};
pub use replay::Snapshot;
pub use steps::PlayedGame;
