//! The file `settings.toml`.

use super::disk;
use super::home::Home;
use anyhow::Result;
use brick_core::input::pad::Model;
use brick_core::settings::{self, Settings};
use brick_core::text::LenientToml;

/// A file that isn't there is empty.
fn open(home: &Home) -> Result<LenientToml> {
    let path = home.settings();
    let empty = || LenientToml::new(path.display().to_string(), &[]);
    Ok(disk::read_lenient_toml(&path)?.unwrap_or_else(empty))
}

/// The settings in force, and what is wrong with the file.
pub fn read(home: &Home) -> (Settings, Vec<String>) {
    match open(home) {
        Ok(file) => settings::read(&file),
        Err(error) => (Settings::default(), vec![format!("{error:#}")]),
    }
}

pub(super) fn set_muted(home: &Home, muted: bool) -> Result<()> {
    disk::replace(&home.settings(), settings::with_muted(&open(home)?, muted)?.as_bytes())
}

pub(super) fn set_pad(home: &Home, model: &Model) -> Result<()> {
    disk::replace(&home.settings(), settings::with_pad(&open(home)?, model)?.as_bytes())
}
