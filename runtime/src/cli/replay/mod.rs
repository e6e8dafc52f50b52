//! `brickconsole replay`

mod film;
mod verify;

use super::catalog::Catalog;
use super::live::{LiveSetup, ScreenOptions};
use super::options::{Outcome, Places, check_output};
use crate::store::{self, home::expand};
use crate::{backends::Rom, messages};
use anyhow::{Context, Result};
use brick_core::tape::{Playback, Reader};
use brick_core::{App, Config, Film, Role};
use std::fs::File;
use std::path::PathBuf;

#[derive(clap::Args, Default)]
pub struct Args {
    /// A recording, or any other tape
    tape: PathBuf,
    /// Play it on this cartridge, in place of the one that it names
    #[arg(long, value_name = "CART")]
    cartridge: Option<String>,
    /// Check its frames and its score, with no display
    #[arg(long)]
    verify: bool,
    /// Export the screen as an animated GIF
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Export the screen at the end of the tape as a PNG
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// In the PNG, draw the whole handheld
    #[arg(long, requires = "png")]
    shell: bool,
    #[command(flatten)]
    screen: ScreenOptions,
}

impl Args {
    /// Only to watch the tape.
    pub fn watch(tape: PathBuf, screen: ScreenOptions) -> Self {
        Self { tape, screen, ..Self::default() }
    }
}

/// Nothing that it plays is stored.
pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let mut catalog = Catalog::open(places)?;
    let chosen = args.cartridge.as_deref().map(|cart| catalog.find(cart)).transpose()?;
    let chosen = chosen.as_ref();
    let path = expand(&args.tape);
    let open_tape = || -> Result<Reader<File>> {
        let file = File::open(&path).with_context(|| format!("can't read {}", path.display()))?;
        Ok(Reader::new(file, path.display(), chosen.map(Rom::id)))
    };
    if args.verify {
        verify::run(open_tape()?, App::new(catalog.config(Role::Script, chosen)?))?;
    }
    let exports = args.gif.is_some() || args.png.is_some();
    if args.verify && !exports {
        return Ok(Outcome::Passed);
    }
    let playback = {
        let mut validator = App::new(catalog.config(Role::Script, chosen)?);
        Playback::read(open_tape()?, |step| validator.step(step))?
    };
    if !exports {
        let live = LiveSetup::open(&mut catalog, &args.screen)?;
        let config = catalog.config(Role::Replay(playback), chosen)?;
        let app = App::new(Config { settings: live.settings.clone(), ..config });
        return live.run(app);
    }

    let (settings, mistakes) = store::settings::read(&catalog.home);
    mistakes.iter().for_each(messages::warn);
    let film = || -> Result<Film> {
        let config = Config { settings: settings.clone(), ..catalog.config(Role::Script, chosen)? };
        Ok(Film::new(config, playback.clone()))
    };
    let mut in_use = catalog.inputs(chosen);
    in_use.push(path);
    if let Some(gif) = args.gif.as_deref().map(expand) {
        check_output("--gif", &gif, &in_use)?;
        film::gif(film()?, &gif)?;
        in_use.push(gif);
    }
    if let Some(png) = args.png.as_deref().map(expand) {
        check_output("--png", &png, &in_use)?;
        film::png(film()?, args.shell, &png)?;
    }
    Ok(Outcome::Passed)
}
