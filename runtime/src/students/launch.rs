//! All that a process needs to play a library, and how a child process is given it.

use super::quirks::Quirks;
use crate::backends::process;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct LaunchConfig {
    pub library: PathBuf,
    /// The library's own folder, which is made when its game starts.
    pub home: PathBuf,
    pub name: String,
    pub quirks: Quirks,
}

/// It is a level below `home`, so that `../score.txt` is still the library's own.
pub fn working_directory(home: &Path) -> PathBuf {
    home.join("work")
}

/// The variables that keep a library's files in `home`. One with no value is to be unset.
pub fn environment(home: &Path) -> Vec<(&'static str, Option<PathBuf>)> {
    let mut variables = vec![("HOME", Some(home.into())), ("PWD", Some(working_directory(home)))];
    let unset = ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"];
    variables.extend(unset.map(|name| (name, None)));
    variables
}

impl LaunchConfig {
    pub fn command(&self, subcommand: &str) -> Command {
        let quirks = serde_json::to_string(&self.quirks).unwrap_or_default();
        let mut command = process::own_command(subcommand);
        command.arg(&self.library).arg(&self.home).arg(&self.name).arg(quirks);
        for (name, value) in environment(&self.home) {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
    }

    /// Reads back the arguments of [`command`](Self::command).
    pub fn from_arguments(arguments: &[OsString]) -> Option<Self> {
        let [library, home, name, quirks] = arguments else { return None };
        let (name, quirks) = (name.to_str()?.into(), serde_json::from_str(quirks.to_str()?).ok()?);
        Some(Self { library: library.into(), home: home.into(), name, quirks })
    }
}
