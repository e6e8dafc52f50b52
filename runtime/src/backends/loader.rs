//! From a [`Rom`] to a running cartridge.

use super::bundled::Bundled;
use super::prints::Prints;
use super::process::{self, ChildProcess};
use super::rom::{Rom, Source};
use super::{child, library, portable};
use brick_core::cartridge::{Backend, InProcess};
use brick_sdk::host::{Fault, text};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use tempfile::TempDir;

/// Where a native library runs. A portable cartridge is always in a sandbox in this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Isolation {
    /// Each cartridge in a child process, whose faults cost one game.
    Child,
    /// In this process: faster, and a debugger sees it, but a crash ends the console.
    InProcess,
}

/// Support for files that are not native cartridges.
pub trait Plugin: Sync {
    /// The keys that it adds to an entry of `roms.toml`. They end up in [`Rom::extras`].
    fn keys(&self) -> Vec<&'static str>;

    /// Says what is wrong with a value for one of those keys.
    fn check_value(&self, key: &str, value: &toml::Value) -> Result<(), String>;

    /// `None` if the file is not of its kind.
    fn load(
        &self,
        loader: &Loader,
        rom: &Rom,
        file: &Path,
    ) -> Result<Option<Box<dyn Backend>>, Fault>;
}

#[derive(Clone)]
pub struct Loader {
    pub isolation: Isolation,
    pub prints: Prints,
    /// Is offered each native library first.
    pub plugin: Option<&'static dyn Plugin>,
    /// Where the plugin may give each cartridge a folder of its own.
    pub folders: PathBuf,
    /// Whether the plugin may take over this process and its working directory for a cartridge.
    pub lends_process: bool,
    /// Where bundled cartridges are unpacked, and the plugin keeps what it can make again.
    pub cache: PathBuf,
    /// Where they are unpacked if the cache can't be written.
    fallback: Arc<OnceLock<Option<TempDir>>>,
}

impl Loader {
    pub fn new(cache: PathBuf) -> Self {
        Self {
            isolation: Isolation::Child,
            prints: Prints::Stderr,
            plugin: None,
            folders: cache.with_file_name("libraries"),
            lends_process: false,
            cache,
            fallback: Arc::default(),
        }
    }

    /// The library that would be loaded.
    pub fn path(&self, rom: &Rom) -> Result<PathBuf, Fault> {
        match &rom.source {
            Source::File(path) => Ok(path.clone()),
            Source::Broken(mistake) => Err(format!("can't be loaded: {mistake}")),
            Source::Bundled(bundled) => self.unpack(bundled),
        }
    }

    fn unpack(&self, bundled: &Bundled) -> Result<PathBuf, Fault> {
        bundled.unpack(&self.cache).or_else(|error| {
            let folder = self.fallback.get_or_init(|| TempDir::with_prefix("brickconsole-").ok());
            let path = folder.as_ref().and_then(|folder| bundled.unpack(folder.path()).ok());
            let cache = self.cache.display();
            path.ok_or(format!("can't be unpacked into {cache}: {error}; make room, or use --home"))
        })
    }

    /// A fresh copy of the cartridge.
    pub fn load(&self, rom: &Rom) -> Result<Box<dyn Backend>, Fault> {
        let path = self.path(rom)?;
        library::check_exists(&path).map_err(|fault| text::clean_line(&fault))?;
        if let Some(cartridge) = portable::load(&path, &self.prints)? {
            return Ok(InProcess::boxed(cartridge));
        }
        if let (Some(plugin), Source::File(_)) = (self.plugin, &rom.source)
            && let Some(backend) = plugin.load(self, rom, &path)?
        {
            return Ok(backend);
        }
        if self.isolation == Isolation::InProcess {
            return library::load(&path).map(InProcess::boxed);
        }
        let mut command = process::own_command(child::COMMAND);
        ChildProcess::start(command.arg(path), &self.prints, String::new())
    }
}
