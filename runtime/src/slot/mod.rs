//! Finds, loads and supervises cartridges. A [`Slot`] holds one, here or in a child process.

pub mod brickgame;
pub mod bundled;
pub mod child;
pub mod library;
mod loader;
mod prints;
mod process;
mod rom;
pub mod wire;

pub use brick_core::cartridge::Report;
pub use loader::{Isolation, Loader};
pub use prints::Prints;
pub use rom::{Rom, Source};

pub type Slot = Box<dyn brick_core::cartridge::Backend>;
