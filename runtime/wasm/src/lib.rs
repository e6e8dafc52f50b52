//! Runs portable cartridges in this process, with the wasmi interpreter.
//!
//! The rules that a module is held to are in [`brick_core::cartridge::portable`]. This crate is
//! for the hosts in this repository, and may change in any version.
#![forbid(unsafe_code)]

mod faults;
mod module;
mod sandbox;

pub use module::Compiled;
pub use sandbox::Instance;

use brick_core::cartridge::portable::{Portable, Print};
use brick_sdk::host::Fault;
use std::sync::Arc;

/// A portable cartridge that wasmi runs.
pub type Cartridge = Portable<Compiled>;

/// Loads the bytes of a `.wasm` file, which may have come from anyone.
pub fn load(bytes: &[u8], print: Print) -> Result<Arc<Cartridge>, Fault> {
    Portable::load(bytes, Compiled::new, print)
}
