//! The options that several commands share.

use crate::frontend::Services;
use crate::messages::shell_word;
use crate::store::home::expand;
use crate::store::{Home, saves};
use anyhow::{Result, anyhow, bail};
use brick_core::App;
use brick_core::storage::SaveInfo;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{RepeatRate, Setup, text};
use rand::TryRng;
use same_file::Handle;
use std::fmt;
use std::path::{Path, PathBuf};

/// What a command comes to, when it has said all there is to say itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
}

impl From<bool> for Outcome {
    fn from(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Failed }
    }
}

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
    /// Let a tape load this library, which is native code and runs with all your rights
    #[arg(long, global = true, value_name = "LIBRARY")]
    pub allow: Vec<PathBuf>,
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
        Setup { seed: self.seed.unwrap_or_else(|| random().into()), repeat, ..Setup::default() }
    }

    /// Sets the variant and the level in the menu, and begins any recording.
    pub fn apply(&self, app: &mut App, services: &mut Services, inputs: &[PathBuf]) -> Result<()> {
        let steps = [self.variant.map(Step::Variant), self.level.map(Step::Level)];
        for step in steps.iter().flatten() {
            app.step(step).map_err(WrongCall)?;
        }
        let Some(path) = self.record.as_deref().map(expand) else { return Ok(()) };
        if app.load_label().is_ok_and(|info| !info.repeatable) {
            let name = &app.entry().name;
            bail!(
                "{name} doesn't play the same way twice, so it can't be recorded; leave out --record"
            );
        }
        check_output("--record", &path, inputs)?;
        services.record(app, &path)
    }
}

#[derive(clap::Args, Default, PartialEq, Eq)]
pub struct ResumeOption {
    /// Continue this saved game, as `brickconsole saves` names it
    #[arg(long, value_name = "GAME", conflicts_with_all = ["cart", "seed", "variant", "level"])]
    resume: Option<String>,
}

impl ResumeOption {
    pub fn find(&self, home: &Home) -> Result<Option<SaveInfo>> {
        let Some(id) = &self.resume else { return Ok(None) };
        let found = saves::list(home, None, drop).into_iter().find(|save| save.id == id.trim());
        let missing = || {
            anyhow!("there is no saved game {}; `brickconsole saves` lists them", text::quoted(id))
        };
        found.map(Some).ok_or_else(missing)
    }
}

pub fn random() -> u32 {
    rand::rngs::SysRng.try_next_u32().unwrap_or(std::process::id())
}

/// Fails if writing `output` would destroy standard input or one of `inputs`, under any name.
pub fn check_output(option: &str, output: &Path, inputs: &[PathBuf]) -> Result<(), WrongCall> {
    // Opening a pipe would wait for its other end, and nothing in one can be destroyed.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let Some(written) = open(output) else { return Ok(()) };
    let mut read = inputs.iter().filter_map(|path| open(path)).chain(Handle::stdin().ok());
    if read.any(|input| input == written) {
        let output = shell_word(output);
        return Err(WrongCall(format!(
            "{option} would overwrite {output}, which this command also uses; name another file"
        )));
    }
    Ok(())
}
