//! `brickconsole [CART]`

use super::catalog::Catalog;
use super::game_options::{GameOptions, ResumeOption};
use super::live::{LiveSetup, ScreenOptions};
use super::options::{Outcome, Places, WrongCall, random};
use super::replay;
use crate::backends::{Rom, file_kind};
use crate::store::home::expand;
use crate::store::last_played;
use anyhow::Result;
use brick_core::{App, Config, Role};
use std::path::{Path, PathBuf};

#[derive(clap::Args, Default, PartialEq, Eq)]
pub struct Args {
    /// A cartridge's name, or the path of a library or of a tape to watch
    cart: Option<String>,
    #[command(flatten)]
    screen: ScreenOptions,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    resume: ResumeOption,
}

impl Args {
    /// The tape that is named in place of a cartridge.
    fn tape(&self) -> Option<PathBuf> {
        let cart = self.cart.as_deref().filter(|cart| Rom::is_path(cart))?;
        Some(expand(Path::new(cart))).filter(|path| file_kind::is_tape(path))
    }
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    if let Some(tape) = args.tape() {
        if args.game != GameOptions::default() {
            let why = "a tape sets up its own game, so leave out the options that do";
            return Err(WrongCall(why.into()).into());
        }
        return replay::run(&replay::Args::watch(tape, args.screen.clone()), places);
    }
    let mut catalog = Catalog::open(places)?;
    let (save, saved_rom) = args.resume.find(&catalog)?.unzip();
    let chosen = args.cart.as_deref().map(|cart| catalog.find(cart)).transpose()?.or(saved_rom);
    let mut live = LiveSetup::open(&mut catalog, &args.screen)?;
    let mut app = App::new(Config {
        storage: live.services.open_storage(random()),
        settings: live.settings.clone(),
        setup: args.game.setup(live.settings.repeat()),
        ..catalog.config(Role::Play, chosen.as_ref())?
    });
    if save.is_none() && !args.game.choose_a_game() {
        let last = last_played::read(&catalog.home);
        app.reopen(
            last.filter(|last| chosen.as_ref().is_none_or(|rom| rom.id() == last.cartridge)),
        );
    } else if save.is_none() && args.game.leave_the_variant_open() {
        app.choose_featured();
    }
    args.game.apply(&mut app, &mut live.services, &catalog, chosen.as_ref())?;
    if let Some(save) = save {
        live.services.serve(&mut app);
        app.resume(save);
    }
    live.run(app)
}
