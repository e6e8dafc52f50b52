//! The options that several commands share.

use crate::messages::shell_word;
use crate::store::Home;
use crate::store::home::expand;
use anyhow::{Context, Result};
use brick_core::tape::Reader;
use brick_sdk::host::tape::Step;
use rand::TryRng;
use same_file::Handle;
use std::fmt;
use std::fs::File;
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
    /// From now on, let tapes load this library: native code that runs with all your rights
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

/// The step on each line of a tape.
pub fn read_tape(path: &Path) -> Result<Vec<Option<Step>>> {
    let file = File::open(path).with_context(|| format!("can't read {}", path.display()))?;
    Reader::new(file, path.display(), None).all_lines()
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
