//! Where things are kept.

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Home {
    /// What the user edits.
    pub config: PathBuf,
    /// What the console must not lose.
    pub data: PathBuf,
    /// What it can make again.
    pub cache: PathBuf,
    /// Whether the user named it, with `--home` or its variable.
    pub given: bool,
}

impl Home {
    /// Everything in `folder` if there is one, and otherwise in the platform's usual places.
    pub fn find(folder: Option<&Path>) -> Result<Self> {
        if let Some(folder) = folder.filter(|folder| !folder.as_os_str().is_empty()) {
            let data = std::path::absolute(expand(folder))?;
            return Ok(Self { config: data.clone(), cache: data.join("cache"), data, given: true });
        }
        let base = etcetera::base_strategy::choose_native_strategy()
            .context("can't find your home folder; name one with --home DIR")?;
        let [config, data, cache] = [base.config_dir(), base.data_dir(), base.cache_dir()]
            .map(|at| at.join("brickconsole"));
        Ok(Self { config, data, cache, given: false })
    }

    /// For a console inside another program, which has no `--home`.
    pub fn from_environment() -> Result<Self> {
        Self::find(std::env::var_os("BRICKCONSOLE_HOME").as_deref().map(Path::new))
    }

    pub fn roms(&self) -> PathBuf {
        self.config.join("roms.toml")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join("scores.toml")
    }

    pub fn last_played(&self) -> PathBuf {
        self.data.join("last-played.toml")
    }

    /// For the libraries that `add` has copied.
    pub fn copies(&self) -> PathBuf {
        self.data.join("added")
    }

    /// For the `.wasm` files that friends have sent for a game online.
    pub fn received(&self) -> PathBuf {
        self.data.join("received")
    }

    pub fn tapes(&self) -> PathBuf {
        self.data.join("tapes")
    }

    /// For the tapes of faults, where a console stores nothing else.
    pub fn faults(&self) -> PathBuf {
        self.cache.join("faults")
    }

    pub fn played_libraries(&self) -> PathBuf {
        self.cache.join("played-libraries.toml")
    }

    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub fn memories(&self) -> PathBuf {
        self.data.join("memory")
    }

    /// What cartridges print while the terminal is the screen.
    pub fn prints(&self) -> PathBuf {
        self.cache.join("prints.log")
    }

    pub fn unpacked(&self) -> PathBuf {
        self.cache.join("cartridges")
    }
}

/// The path, with the user's home folder for a leading `~`.
pub fn expand(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), etcetera::home_dir()) {
        (Ok(rest), Ok(home)) => home.join(rest),
        _ => path.into(),
    }
}
