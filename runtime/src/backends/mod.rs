//! Finds, loads and supervises cartridges.

pub mod brickgame;
pub mod bundled;
pub mod child;
pub mod library;
mod loader;
mod prints;
mod process;
mod rom;
pub mod wire;

pub use loader::{Isolation, Loader};
pub use prints::Prints;
pub use rom::{Rom, Source};
