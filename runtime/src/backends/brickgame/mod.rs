//! Libraries with the BrickGame course's interface, `userInput` and `updateCurrentState`, as
//! cartridges.
//!
//! The console's process only reads the library's symbols, and puts it on [`trial`] to learn its
//! [`Habits`]. In a game's process the [`adapter`] is the cartridge: its [`driver`] calls the
//! library, which sees the console's [`clock`].

mod adapter;
mod bench;
// Where nothing can be rebound, nothing reads the clock.
#[cfg_attr(not(glibc), allow(dead_code))]
mod clock;
mod driver;
mod ending;
mod exam;
mod guest;
mod habits;
mod looks;
mod over;
mod probe;
mod remembered;
mod sight;
#[cfg(glibc)]
mod stand_ins;
mod symbols;
mod trial;

pub use exam::{Death, Exam, Pausing, Preview};
pub use habits::{Given, Habits};
pub use probe::{COMMAND as PROBE_COMMAND, serve as serve_probe};
pub use symbols::{INTERFACE, part_of_interface};

use super::Rom;
use crate::messages::shell_word;
use brick_sdk::host::{Fault, Loaded};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use symbols::Symbols;

/// Told the name of each call into the library before it is made, to name it after a crash.
pub type Announce = Box<dyn FnMut(&str) + Send>;

/// A library, and all that a process needs to play it.
#[derive(Clone)]
pub struct Plan {
    library: PathBuf,
    /// Its `HOME`, with its working directory inside.
    folder: PathBuf,
    name: String,
    habits: Habits,
}

/// Whether the file is such a library. It fails for one that has only half of the interface.
pub fn recognise(library: &Path) -> Result<bool, Fault> {
    Symbols::read(library).keep_the_interface()
}

impl Plan {
    /// Recalls the library's habits from `cache`, or finds them. Its own folder is in `folders`.
    pub fn new(rom: &Rom, library: &Path, cache: &Path, folders: &Path) -> Result<Self, Fault> {
        let habits = remembered::habits(rom, library, cache)?;
        let folder = folders.join(rom.file_stem());
        Ok(Self { library: library.into(), folder, name: rom.name.clone(), habits })
    }

    /// The plan as the arguments of a child process.
    pub fn arguments(&self) -> Vec<OsString> {
        let habits = serde_json::to_string(&self.habits).unwrap_or_default();
        vec![(&self.library).into(), (&self.folder).into(), (&self.name).into(), habits.into()]
    }

    pub fn from_arguments(arguments: &[OsString]) -> Option<Self> {
        let [library, folder, name, habits] = arguments else { return None };
        let (name, habits) = (name.to_str()?.into(), serde_json::from_str(habits.to_str()?).ok()?);
        Some(Self { library: library.into(), folder: folder.into(), name, habits })
    }

    /// The cartridge. Its game takes over this process's working directory, and there can be one.
    pub fn load(self, announce: Announce) -> Result<Arc<Loaded>, Fault> {
        adapter::load(self, announce)
    }

    /// What follows the report of a crash.
    pub fn advice(&self, rom: &Rom) -> String {
        let mut advice = backtrace_advice(rom, "TAPE");
        // The trial finds no ending in a game that never moves.
        if self.habits.over == over::Over::Never && self.habits.init.is_empty() {
            advice += &format!("\n{INIT_ADVICE}");
        }
        advice
    }
}

pub const INIT_ADVICE: &str = "If a function of its own must be called first, put \
                               init = \"NAME\" in its entry in roms.toml.";

/// How to see where a tape makes the library crash.
pub fn backtrace_advice(rom: &Rom, tape: &str) -> String {
    format!(
        "For a backtrace, build it with -g and run: gdb -batch -ex run -ex bt --args \
         brickconsole headless --in-process {} < {tape}",
        shell_word(Path::new(&rom.id()))
    )
}
