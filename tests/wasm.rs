//! Portable cartridges: a `.wasm` file plays wherever a library does, and can do no harm.

mod hostile;
mod layout;
mod playing;

use crate::rig::{Rig, repository};
use std::sync::Arc;

/// The example that is written in WebAssembly text.
fn tower() -> String {
    std::fs::read_to_string(repository("sdk/examples/tower.wat")).unwrap()
}

/// A rig that has this module as `game.wasm`.
fn rig_with(text: &str) -> Rig {
    let rig = Rig::new();
    rig.write("game.wasm", wat::parse_str(text).unwrap());
    rig
}

/// A file of the rig, loaded into this process.
fn load(rig: &Rig, file: &str) -> Arc<brick_wasm::Cartridge> {
    brick_wasm::load(&std::fs::read(rig.path(file)).unwrap(), Arc::new(|_| {})).unwrap()
}
