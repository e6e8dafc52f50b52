//! The cartridges that a console can play. The core knows them by ids that only the host can read.

use super::backend::Backend;
use brick_sdk::host::{Fault, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What tapes call it, and what its records and saved games belong to.
    pub id: String,
    /// What messages call it.
    pub name: String,
}

impl Entry {
    /// False for a cartridge that is played without having been added. Its id is not its name.
    pub fn is_shelved(&self) -> bool {
        self.id == self.name
    }
}

/// The host's way to load cartridges.
pub trait CartridgeLoader: Send + Sync {
    /// A fresh copy of the cartridge with this id.
    fn load(&self, id: &str) -> Result<Box<dyn Backend>, Fault>;

    /// Decides about an id that a tape names and the shelf lacks: the cartridge, or why it may not
    /// be loaded. `None` if the id means nothing to the host.
    fn admit(&self, _id: &str) -> Option<Result<Entry, String>> {
        None
    }

    /// The cartridge's `.wasm` file, to send to a friend who lacks it. `None` if it has none.
    fn portable(&self, _id: &str) -> Option<Vec<u8>> {
        None
    }

    /// Takes a `.wasm` file from a friend, and returns the id under which it loads from now on.
    /// Whatever the bytes are, they must only ever run in a sandbox.
    fn receive(&self, _module: &[u8]) -> Result<String, Fault> {
        Err("can't be loaded here".into())
    }
}

/// The message for a name that is none of the `known` ones.
pub fn no_such_cartridge<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    format!("there is no cartridge {}; {}", text::quoted(name), text::suggest(name, known))
}
