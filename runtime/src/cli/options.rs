//! The options that several commands share.

use crate::console::Console;
use crate::session::Session;
use crate::store::home::expand;
use crate::store::{Home, Writer};
use anyhow::{Result, bail};
use brick_sdk::host::tape::Step;
use brick_sdk::host::{RepeatRate, Setup};
use rand::TryRng;
use std::fmt;
use std::path::{Path, PathBuf};

/// An error that gives exit status 2.
#[derive(Debug)]
pub struct WrongCall(pub String);

impl fmt::Display for WrongCall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WrongCall {}

#[derive(clap::Args)]
pub struct Places {
    /// Use exactly the cartridges of this roms.toml
    #[arg(long, global = true, value_name = "FILE")]
    pub roms: Option<PathBuf>,
    /// Keep settings, scores and all else in this folder
    #[arg(
        long,
        global = true,
        value_name = "DIR",
        env = "BRICKCONSOLE_HOME",
        hide_env_values = true
    )]
    home: Option<std::ffi::OsString>,
}

impl Places {
    pub fn home(&self) -> Result<Home> {
        Home::find(self.home.as_deref().map(Path::new))
    }

    /// The file that `add` and `remove` edit.
    pub fn shelf_file(&self, home: &Home) -> Result<PathBuf> {
        Ok(std::path::absolute(self.roms.as_deref().map_or_else(|| home.roms(), expand))?)
    }
}

/// How a game is set up.
#[derive(clap::Args, Default, PartialEq, Eq)]
pub struct GameOptions {
    /// Fix the random numbers
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Choose a variant, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    variant: Option<u32>,
    /// Start at this level, 1 to 10
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10))]
    level: Option<u32>,
    /// Write everything that is played as a tape
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl GameOptions {
    /// Whether they ask for a particular new game.
    pub fn choose_a_game(&self) -> bool {
        self.seed.is_some() || self.variant.is_some() || self.level.is_some()
    }

    pub fn setup(&self, repeat: RepeatRate) -> Setup {
        // 32 bits are plenty, and short enough to pass on to a friend.
        let fresh = || rand::rngs::SysRng.try_next_u32().unwrap_or(std::process::id()).into();
        Setup { seed: self.seed.unwrap_or_else(fresh), repeat, ..Setup::default() }
    }

    /// Sets the variant and the level in the menu, and begins any recording.
    pub fn session(&self, mut console: Console, writer: Writer) -> Result<Session> {
        let steps = [self.variant.map(Step::Variant), self.level.map(|n| Step::Level(n.into()))];
        steps.iter().flatten().try_for_each(|step| console.step(step)).map_err(WrongCall)?;
        if self.record.is_some() && console.info().is_ok_and(|info| !info.repeatable) {
            let name = &console.rom().name;
            bail!(
                "{name} doesn't play the same way twice, so it can't be recorded; leave out --record"
            );
        }
        let mut session = Session::new(console, writer);
        self.record.iter().try_for_each(|path| session.record_to(&expand(path)))?;
        Ok(session)
    }
}
