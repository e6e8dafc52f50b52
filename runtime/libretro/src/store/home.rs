//! Where the files are, and the small ones: settings, memories and what was last played.

use super::disk;
use anyhow::{Context, Result, ensure};
use brick_core::settings::{self, Entry, Settings};
use brick_core::storage::{LastPlayed, last_played, max_size, memory};
use brick_core::tape::Tape;
use brick_core::text::{LenientToml, MAX_TOML};
use brick_sdk::host::{is_name, text};
use std::path::{Path, PathBuf};

/// It is laid out as the desktop's `--home` is.
#[derive(Clone)]
pub struct Home {
    settings: PathBuf,
    pub(super) data: PathBuf,
}

/// A name in a save state could be anything, and must not lead out of the home.
pub(super) fn checked(name: &str) -> Result<&str> {
    ensure!(is_name(name), "{} can't be part of a file's name", text::quoted(name));
    Ok(name)
}

impl Home {
    /// A `.wasm` cartridge shares only the settings, as it may have a bundled game's name.
    pub fn new(save_folder: &Path, content: Option<&str>) -> Self {
        let root = save_folder.join("brickconsole");
        let settings = root.join("settings.toml");
        let data = match content {
            Some(name) => root.join("portable").join(name),
            None => root,
        };
        Self { settings, data }
    }

    fn settings_file(&self) -> Result<LenientToml> {
        let bytes = disk::read(&self.settings, MAX_TOML)?.unwrap_or_default();
        Ok(LenientToml::new(self.settings.display().to_string(), &bytes))
    }

    pub(super) fn read_settings(&self, warnings: &mut Vec<String>) -> Result<Settings> {
        let (settings, mistakes) = settings::read(&self.settings_file()?);
        warnings.extend(mistakes);
        Ok(settings)
    }

    pub(super) fn change_settings(&self, entries: &[Entry]) -> Result<()> {
        disk::replace(&self.settings, settings::edited(&self.settings_file()?, entries)?)
    }

    fn last_played(&self) -> PathBuf {
        self.data.join("last-played.toml")
    }

    pub(super) fn read_last_played(&self) -> Result<Option<LastPlayed>> {
        let text =
            disk::read_versioned(&self.last_played(), max_size::LAST_PLAYED, last_played::VERSION)?;
        Ok(text.and_then(|text| LastPlayed::decode(text.as_bytes())))
    }

    pub(super) fn write_last_played(&self, last: &LastPlayed) -> Result<()> {
        if self.read_last_played()?.is_none() {
            disk::set_aside(&self.last_played())?;
        }
        disk::replace(&self.last_played(), last.encode()?)
    }

    pub(super) fn write_last_tape(&self, tape: &Tape) -> Result<()> {
        disk::replace(&self.data.join("tapes/last.tape"), tape.to_string())
    }

    fn memory(&self, cartridge: &str) -> Result<PathBuf> {
        Ok(self.data.join("memory").join(format!("{}.toml", checked(cartridge)?)))
    }

    pub(super) fn read_memory(&self, cartridge: &str) -> Result<Vec<u8>> {
        let path = self.memory(cartridge)?;
        decode_memory(&path)?.with_context(|| {
            format!("{} is damaged, so the game starts without its progress", path.display())
        })
    }

    pub(super) fn write_memory(&self, cartridge: &str, bytes: &[u8]) -> Result<()> {
        let path = self.memory(cartridge)?;
        if decode_memory(&path)?.is_none() {
            disk::set_aside(&path)?;
        }
        disk::replace(&path, memory::encode(bytes)?)
    }
}

/// `None` if the file is damaged. With no file, the memory is empty.
fn decode_memory(path: &Path) -> Result<Option<Vec<u8>>> {
    let text = disk::read_versioned(path, max_size::MEMORY, memory::VERSION)?;
    Ok(text.map_or(Some(Vec::new()), |text| memory::decode(text.as_bytes())))
}
