//! The cartridges that one run of the console may load, for the core to ask for by id.
//!
//! A library is native code. It is loaded only if it is on the shelf, is named on the command line,
//! or has been played in this home before: never just because a tape says so. A `.wasm` file
//! runs in a sandbox, so anyone may name it.

use crate::backends::{self, Rom, portable};
use crate::export;
use crate::messages::{command_with, shell_word};
use crate::store::{Home, disk, played_libraries};
use brick_core::cartridge::{Backend, CartridgeLoader, Entry};
use brick_sdk::host::Fault;
use std::path::Path;
use std::sync::Arc;

pub struct Cartridges {
    pub home: Home,
    /// Those on the menu.
    pub roms: Vec<Rom>,
    /// The ids of other libraries that the user has named.
    pub allowed: Vec<String>,
    pub loader: backends::Loader,
}

pub fn entry(rom: &Rom) -> Entry {
    Entry { id: rom.id(), name: rom.name.clone() }
}

impl Cartridges {
    /// The core asks only for what is on the menu, has been admitted, or has been received.
    fn rom(&self, id: &str) -> Rom {
        let on_menu = self.roms.iter().find(|rom| rom.id() == id);
        on_menu.cloned().unwrap_or_else(|| Rom::at(Path::new(id)))
    }

    /// Says why a library that a tape or a saved game names may not be loaded.
    pub fn check(&self, library: &Rom) -> Result<(), String> {
        let id = library.id();
        let is_trusted = portable::is_always_sandboxed(Path::new(&id))
            || self.allowed.contains(&id)
            || self.roms.iter().any(|rom| rom.file_id().as_ref() == Some(&id))
            || played_libraries::contains(&self.home, &id);
        if is_trusted { Ok(()) } else { Err(refusal(&id)) }
    }
}

impl CartridgeLoader for Cartridges {
    fn load(&self, id: &str) -> Result<Box<dyn Backend>, Fault> {
        self.loader.load(&self.rom(id))
    }

    fn portable(&self, id: &str) -> Option<Vec<u8>> {
        export::module(&self.rom(id)).ok()
    }

    /// It is kept, so that the tapes of its games play. Nothing in its file's name is the
    /// sender's choice, and the ending keeps it from ever being run as native code.
    fn receive(&self, module: &[u8]) -> Result<String, Fault> {
        brick_wasm::load(module, Arc::new(|_| {}))?;
        let path = self.home.received().join(format!("{:08x}.wasm", crc32fast::hash(module)));
        disk::replace(&path, module).map_err(|error| format!("can't be stored: {error:#}"))?;
        Ok(Rom::at(&path).id())
    }

    fn admit(&self, id: &str) -> Option<Result<Entry, String>> {
        let rom = Path::new(id).is_absolute().then(|| Rom::at(Path::new(id)))?;
        Some(self.check(&rom).map(|()| entry(&rom)))
    }
}

/// It ends in the command that was run, with the option that allows the library.
fn refusal(path: &str) -> String {
    let library = shell_word(Path::new(path));
    format!(
        "{library} is not loaded: it is not on your shelf and has not been played here. A library \
         is native code that runs with all your rights. If you trust it, run:\n  {}",
        command_with(&format!("--allow {library}"))
    )
}
