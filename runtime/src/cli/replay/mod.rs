//! `brickconsole replay`

mod film;
mod verify;

use super::Outcome;
use super::cabinet::Cabinet;
use super::options::Places;
use super::stage::{Stage, StageOptions};
use crate::console::Console;
use crate::frontend::live::Viewer;
use crate::playback::Playback;
use crate::store::home::expand;
use crate::store::{self, Store};
use crate::tape::Reader;
use crate::{backends::Rom, messages};
use anyhow::{Context, Result};
use brick_sdk::host::Setup;
use std::fs::File;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A recording, or any other tape
    tape: PathBuf,
    /// Play it on this cartridge, in place of the one that it names
    #[arg(long, value_name = "CART")]
    cartridge: Option<String>,
    /// Check its frames and its score, with no display
    #[arg(long)]
    verify: bool,
    /// Export the glass as a film
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Export the glass at the end of the tape
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// In the PNG, draw the whole handheld
    #[arg(long, requires = "png")]
    shell: bool,
    #[command(flatten)]
    stage: StageOptions,
}

/// Nothing that it plays is stored.
fn switch_on(cabinet: &Cabinet, chosen: Option<&Rom>) -> Result<Console> {
    cabinet.console(chosen, Store::default(), Setup::default())
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let mut cabinet = Cabinet::open(places)?;
    let chosen = args.cartridge.as_deref().map(|cart| cabinet.find(cart)).transpose()?;
    let (path, stand_in) = (expand(&args.tape), chosen.as_ref().map(Rom::id));
    let tape = || -> Result<Reader<File>> {
        let file = File::open(&path).with_context(|| format!("can't read {}", path.display()))?;
        Ok(Reader::new(file, path.display(), stand_in.clone()))
    };
    if args.verify {
        verify::run(tape()?, switch_on(&cabinet, chosen.as_ref())?)?;
    }
    let exports = args.gif.is_some() || args.png.is_some();
    if args.verify && !exports {
        return Ok(Outcome::Passed);
    }
    let tape = tape()?;
    let stage = (!exports).then(|| Stage::open(&mut cabinet, &args.stage)).transpose()?;
    let home = cabinet.home.clone();
    let mut playback = Playback::new(tape, Box::new(move || switch_on(&cabinet, chosen.as_ref())))?;
    if let Some(stage) = stage {
        let viewer = Viewer::new(playback, stage.settings.keys.clone());
        return stage.run(viewer);
    }
    let (settings, mistakes) = store::settings::read(&home);
    mistakes.iter().for_each(messages::warn);
    args.gif.iter().try_for_each(|path| film::gif(&mut playback, &settings, &expand(path)))?;
    args.png
        .iter()
        .try_for_each(|path| film::png(&mut playback, &settings, args.shell, &expand(path)))?;
    Ok(Outcome::Passed)
}
