//! Finds cartridges, and gives each a backend: in this process, in a supervised child, or in a
//! sandbox.

pub mod bundled;
pub mod child;
pub mod file_kind;
pub mod library;
mod loader;
pub mod portable;
mod prints;
pub mod process;
mod rom;
pub mod wire;

pub use loader::{Isolation, Loader, Plugin};
pub use prints::Prints;
pub use rom::{Rom, Source};

use brick_core::cartridge::Backend;
use brick_sdk::host::Fault;
use std::path::Path;

/// The cartridge in a file, where a console would run it.
pub fn load_backend(path: &Path) -> Result<Box<dyn Backend>, Fault> {
    Loader::new(std::env::temp_dir()).load(&Rom::at(path))
}
