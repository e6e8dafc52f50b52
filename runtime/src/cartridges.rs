//! The cartridges that one run of the console may load, for the core to ask for by id.
//!
//! A library is native code. It is loaded only if it is on the shelf, is named on the command line,
//! or has been played in this home before: never just because a tape says so. A `.wasm` file
//! runs in a sandbox, so anyone may name it.

use crate::backends::{self, Rom, portable};
use crate::messages::{command_with, shell_word};
use crate::store::{Home, played_libraries};
use brick_core::cartridge::{Backend, CartridgeLoader, Entry};
use brick_sdk::host::Fault;
use std::path::Path;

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
        match self.roms.iter().find(|rom| rom.id() == id) {
            Some(rom) => self.loader.load(rom),
            // The core asks only for what is on the menu, or has been admitted.
            None => self.loader.load(&Rom::at(Path::new(id))),
        }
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
        "{library} is not loaded: it is on no shelf and has not been played here, and a library is \
         native code that runs with all your rights. If you trust it, run:\n  {}",
        command_with(&format!("--allow {library}"))
    )
}
