//! The console's side of a portable cartridge: a WebAssembly module, as `docs/portable.md` specifies.
//!
//! A host supplies an [`Engine`] that runs modules. All else is here, so that a module is held to
//! the same rules everywhere. Nothing that it gives is trusted.

mod allowance;
mod engine;
mod game;
mod imports;
mod inspect;
mod layout;
mod memory;

pub use engine::{Engine, Export, Import, Sandbox};
pub use game::PortableGame;
pub use imports::{Imports, Print};
pub use inspect::{MAGIC, MAX_FILE, MAX_PAGES, MAX_TABLE, inspect};
pub use memory::Memory;

use brick_sdk::host::{Fault, Info, Module, read_description};
use game::Guest;
use std::sync::Arc;

/// A portable cartridge whose description has been read and checked.
pub struct Portable<E> {
    engine: E,
    info: Info,
    print: Print,
}

impl<E: Engine> Portable<E> {
    /// Loads a `.wasm` file. `compile` is given its bytes once they have passed [`inspect`].
    pub fn load(
        bytes: &[u8],
        compile: impl FnOnce(&[u8]) -> Result<E, Fault>,
        print: Print,
    ) -> Result<Arc<Self>, Fault> {
        let exports = inspect(bytes)?;
        let engine = compile(bytes)?;
        let (guest, description) = Guest::start(&engine, &print)?;
        let info = read_description(&memory::Checked(&guest.sandbox), description.into())?;
        if info.can_save && !(exports.contains(&Export::Save) && exports.contains(&Export::Load)) {
            return Err("has `save` and `load` in its description, so it must export \
                        brick_save and brick_load"
                .into());
        }
        Ok(Arc::new(Self { engine, info, print }))
    }
}

impl<E: Engine> Module for Portable<E> {
    type Instance = PortableGame<E>;

    fn info(&self) -> &Info {
        &self.info
    }

    fn instantiate(self: &Arc<Self>) -> Result<PortableGame<E>, Fault> {
        PortableGame::new(self)
    }
}
