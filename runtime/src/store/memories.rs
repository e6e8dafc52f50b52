//! The folder `memory`, with a file for each cartridge that remembers something.

use super::disk;
use super::home::Home;
use crate::backends::Rom;
use anyhow::Result;
use brick_core::storage::max_size;
use brick_core::storage::memory::{self, VERSION};
use std::collections::HashMap;
use std::path::PathBuf;

fn path(home: &Home, cartridge: &str) -> PathBuf {
    home.memories().join(Rom::file_stem_of(cartridge) + ".toml")
}

/// `None` if the file is damaged. With no file, the memory is empty.
fn read_file(home: &Home, cartridge: &str) -> Result<Option<Vec<u8>>> {
    let bytes = disk::read_versioned(&path(home, cartridge), max_size::MEMORY, VERSION)?;
    Ok(bytes.map_or(Some(Vec::new()), |bytes| memory::decode(&bytes)))
}

/// A file that can't be used gets a warning, and the cartridge starts with an empty memory.
pub fn read(home: &Home, cartridge: &str, warn: impl Fn(String)) -> Vec<u8> {
    match read_file(home, cartridge) {
        Ok(Some(memory)) => return memory,
        Ok(None) => warn(format!(
            "{} is damaged, so the game starts without its progress",
            path(home, cartridge).display()
        )),
        Err(error) => warn(format!("{error:#}")),
    }
    Vec::new()
}

/// By cartridge, what this console has last written.
#[derive(Default)]
pub struct Memories(HashMap<String, Vec<u8>>);

impl Memories {
    /// What the file holds if no other console has changed it.
    fn expected<'a>(&'a self, cartridge: &str, loaded: &'a [u8]) -> &'a [u8] {
        self.0.get(cartridge).map_or(loaded, Vec::as_slice)
    }

    /// What the file holds, if that is neither what was `loaded` nor what we have written since.
    pub fn changed_elsewhere(
        &mut self,
        home: &Home,
        cartridge: &str,
        loaded: &[u8],
    ) -> Option<Vec<u8>> {
        let expected = self.expected(cartridge, loaded);
        let stored = read_file(home, cartridge).ok()?.filter(|stored| stored != expected)?;
        self.0.remove(cartridge);
        Some(stored)
    }

    /// Only a cartridge could merge two memories. So a file that is damaged, or that another
    /// console has changed since it was `loaded`, is set aside, and the result says so. Hold the lock.
    pub(super) fn write(
        &mut self,
        home: &Home,
        cartridge: String,
        loaded: &[u8],
        memory: Vec<u8>,
    ) -> Result<Option<String>> {
        let path = path(home, &cartridge);
        let expected = self.expected(&cartridge, loaded);
        let stored = read_file(home, &cartridge)?;
        let is_known =
            |stored: &Vec<u8>| stored.is_empty() || stored == expected || *stored == memory;
        let aside = if stored.as_ref().is_some_and(is_known) {
            None
        } else {
            Some(disk::set_aside(&path)?)
        };
        disk::replace(&path, memory::encode(&memory)?.as_bytes())?;
        self.0.insert(cartridge, memory);
        let why = if stored.is_some() { "changed by another console" } else { "damaged" };
        Ok(aside.map(|aside| {
            format!(
                "{} was {why}; what it held is set aside as {}",
                path.display(),
                aside.display()
            )
        }))
    }
}
