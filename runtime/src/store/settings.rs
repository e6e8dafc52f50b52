//! The file `settings.toml`.

use super::disk;
use super::home::Home;
use anyhow::Result;
use brick_core::settings::{self, Entry, Settings};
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

/// Changes these lines, and leaves the rest of the file as it is.
pub(super) fn write(home: &Home, entries: &[Entry]) -> Result<()> {
    disk::replace(&home.settings(), settings::edited(&open(home)?, entries)?.as_bytes())
}
