//! `brickconsole remove`

use super::options::{Outcome, Places};
use crate::backends::bundled::{self, Bundled};
use crate::messages::shell_word;
use crate::store::roms_edit::ShelfFile;
use anyhow::{Result, bail};
use brick_sdk::host::text;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// The cartridge's name on the shelf
    name: String,
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let path = places.shelf_file(&places.home()?)?;
    let file = ShelfFile::open(&path)?;
    let name = args.name.trim().to_lowercase();
    let (names, shown) = (file.names(), shell_word(&path));
    if !names.contains(&name) {
        let hint = match &names[..] {
            _ if places.roms.is_none() && bundled::named(&name).is_some() => {
                "it is built in, and only --roms FILE gives a shelf without it".into()
            }
            [] => "it lists none".into(),
            _ => text::suggest(&name, names.iter().map(String::as_str)),
        };
        bail!("{shown} has no cartridge {}; {hint}", text::quoted(&name));
    }
    let displaced = bundled::named(&name).filter(|_| places.roms.is_none() && file.has_path(&name));
    let displaced = displaced.filter(|game| !bundled::RESERVED_NAMES.contains(&game.name));
    file.remove(&name)?;
    // The bundled game keeps its alias, or it would take over the records of the removed one.
    if let Some(alias) = displaced.map(Bundled::alias).filter(|alias| !names.contains(alias)) {
        ShelfFile::open(&path)?.add_bundled(&alias)?;
    }
    writeln!(std::io::stdout(), "Removed {name} from {shown}. Its library and scores are kept.")?;
    Ok(Outcome::Passed)
}
