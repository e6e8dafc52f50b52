//! Finds cartridges, and gives each a backend: in this process, or in a supervised child.

pub mod bundled;
pub mod child;
pub mod file_kind;
pub mod library;
mod loader;
mod prints;
pub mod process;
mod rom;
pub mod wire;

pub use loader::{Isolation, Loader, Plugin};
pub use prints::Prints;
pub use rom::{Rom, Source};
