//! From a [`Rom`] to a running cartridge.

use super::brickgame::{self, Exam, Plan};
use super::process::{ChildProcess, Process};
use super::{Prints, Rom, Source, library};
use brick_core::cartridge::Backend;
use brick_core::cartridge::InProcess;
use brick_sdk::host::{Fault, text};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use tempfile::TempDir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Isolation {
    /// Each cartridge in a child process, whose faults cost one game.
    Child,
    /// In this process: faster, and a debugger sees it, but a crash is ours.
    InProcess,
}

#[derive(Clone)]
pub struct Loader {
    pub isolation: Isolation,
    pub prints: Prints,
    /// Where each BrickGame library has a folder of its own.
    pub folders: PathBuf,
    /// Whether such a library may take over this process, and its working directory and `HOME`.
    pub lends_process: bool,
    /// Where bundled cartridges are unpacked.
    cache: PathBuf,
    /// And where, if the cache can't be written.
    spare: Arc<OnceLock<Option<TempDir>>>,
}

impl Loader {
    pub fn new(cache: PathBuf) -> Self {
        Self {
            isolation: Isolation::Child,
            prints: Prints::Stderr,
            folders: cache.with_file_name("libraries"),
            lends_process: false,
            cache,
            spare: Arc::default(),
        }
    }

    /// The library that would be loaded.
    pub fn path(&self, rom: &Rom) -> Result<PathBuf, Fault> {
        match &rom.source {
            Source::File(path) => Ok(path.clone()),
            Source::Broken(mistake) => Err(format!("can't be loaded: {mistake}")),
            Source::Bundled(bundled) => bundled.unpack(&self.cache).or_else(|error| {
                let spare = self.spare.get_or_init(|| TempDir::with_prefix("brickconsole-").ok());
                spare.as_ref().and_then(|spare| bundled.unpack(spare.path()).ok()).ok_or_else(
                    || {
                        let cache = self.cache.display();
                        format!("can't be unpacked into {cache}: {error}; make room, or use --home")
                    },
                )
            }),
        }
    }

    /// What a BrickGame library does when it is played in many ways. `None` for any other
    /// cartridge, and for a file that can't be loaded.
    pub fn examine(&self, rom: &Rom) -> Option<Exam> {
        let Source::File(path) = &rom.source else { return None };
        brickgame::recognise(path).ok().filter(|&is_one| is_one)?;
        Exam::of(&Plan::new(rom, path, &self.cache, &self.folders).ok()?).ok()
    }

    /// A fresh copy of the cartridge.
    pub fn load(&self, rom: &Rom) -> Result<Box<dyn Backend>, Fault> {
        let path = self.path(rom)?;
        library::check_exists(&path).map_err(|fault| text::clean_line(&fault))?;
        let is_brickgame = matches!(rom.source, Source::File(_)) && brickgame::recognise(&path)?;
        if is_brickgame && self.isolation == Isolation::InProcess && !self.lends_process {
            return Err("is a BrickGame library, which needs a process of its own".into());
        }
        let plan = is_brickgame.then(|| Plan::new(rom, &path, &self.cache, &self.folders));
        match (self.isolation, plan.transpose()?) {
            (Isolation::InProcess, None) => library::load(&path).map(InProcess::boxed),
            (Isolation::InProcess, Some(plan)) => plan.load(Box::new(|_| {})).map(InProcess::boxed),
            (Isolation::Child, plan) => {
                let arguments = plan.as_ref().map_or_else(|| vec![path.into()], Plan::arguments);
                let (mut process, info) = Process::start(&arguments, &self.prints)?;
                process.advice = plan.map(|plan| plan.advice(rom)).unwrap_or_default();
                Ok(Box::new(ChildProcess { process, info: Arc::new(info) }))
            }
        }
    }
}
