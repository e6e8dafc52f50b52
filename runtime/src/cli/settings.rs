//! `brickconsole settings`

use super::options::{Outcome, Places};
use crate::{messages, store};
use anyhow::Result;
use brick_sdk::host::text;
use std::io::Write;

/// What it prints is itself a settings file.
pub fn run(places: &Places) -> Result<Outcome> {
    let home = places.home()?;
    let (settings, mistakes) = store::settings::read(&home);
    mistakes.iter().for_each(messages::warn);
    let path = text::clean_line(&home.settings().display().to_string());
    let absent = if home.settings().exists() { "" } else { " (there is no such file yet)" };
    let in_force = brick_core::settings::text(&settings);
    write!(std::io::stdout(), "# {path}{absent}\n# These are in force:\n\n{in_force}")?;
    Ok(Outcome::Passed)
}
