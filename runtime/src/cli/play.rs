//! `brickconsole [CART]`

use super::catalog::Catalog;
use super::game_options::{GameOptions, ResumeOption};
use super::ghost::Ghost;
use super::live::{LiveSetup, ScreenOptions};
use super::options::{Outcome, Places, WrongCall, check_output};
use super::replay;
use crate::backends::{Rom, file_kind};
use crate::store::home::expand;
use crate::store::last_played;
use anyhow::{Result, anyhow, bail};
use brick_core::tape::last_cartridge;
use brick_sdk::host::is_name;
use std::path::{Path, PathBuf};

#[derive(clap::Args, Default, PartialEq, Eq)]
pub struct Args {
    /// A cartridge's name, or the path of a library, a .wasm file or a tape to watch
    cart: Option<String>,
    #[command(flatten)]
    screen: ScreenOptions,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    resume: ResumeOption,
    /// Race this tape, or the replay in this link: the same game, side by side
    #[arg(long, value_name = "TAPE", conflicts_with_all = ["resume", "players"])]
    ghost: Option<String>,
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
        if args.game != GameOptions::default() || args.ghost.is_some() {
            let why = "a tape sets up its own game, so leave out the options that do";
            return Err(WrongCall(why.into()).into());
        }
        return replay::run(&replay::Args::watch(tape, args.screen.clone()), places);
    }
    let mut catalog = Catalog::open(places)?;
    let (save, saved_rom) = args.resume.find(&catalog)?.unzip();
    let mut chosen = args.cart.as_deref().map(|cart| catalog.find(cart)).transpose()?.or(saved_rom);
    let ghost = args.ghost.as_deref().map(Ghost::read).transpose()?;
    if let Some(ghost) = &ghost {
        chosen = Some(ghosts_cartridge(ghost, chosen, &catalog)?);
        if let Some(record) = &args.game.record {
            check_output("--record", &expand(record), ghost.path.as_slice())?;
        }
    }
    let mut live = LiveSetup::open(&mut catalog, &args.screen)?;
    let mut app = live.player(&catalog, chosen.as_ref(), &args.game)?;
    let is_open = save.is_none() && ghost.is_none();
    if is_open && !args.game.choose_a_game() {
        let last = last_played::read(&catalog.home);
        app.reopen(
            last.filter(|last| chosen.as_ref().is_none_or(|rom| rom.id() == last.cartridge)),
        );
    } else if is_open && args.game.leave_the_variant_open() {
        if args.game.players == Some(2) {
            app.choose_variant_for_two();
        } else {
            app.choose_featured();
        }
    }
    args.game.apply(&mut app, &mut live.services, &catalog, chosen.as_ref())?;
    if let Some(save) = save {
        live.services.serve(&mut app);
        app.resume(save);
    }
    if let Some(Ghost { name, lines, .. }) = ghost {
        live.services.serve(&mut app);
        app.race_ghost(&lines).map_err(|why| anyhow!("{name} can't be a ghost: {why}"))?;
    }
    live.run(app)
}

/// The one that the player has `chosen`, or else the one of the tape's last game.
fn ghosts_cartridge(ghost: &Ghost, chosen: Option<Rom>, catalog: &Catalog) -> Result<Rom> {
    let name = &ghost.name;
    match (chosen, last_cartridge(&ghost.lines)) {
        (Some(rom), Some(named)) if rom.shelved && is_name(named) && rom.name != named => {
            bail!("{name} is a game of {named}, not of {}; leave out the cartridge", rom.name)
        }
        (Some(rom), _) => Ok(rom),
        (None, Some(named)) => catalog.find_named_in_file(named),
        (None, None) => bail!("{name} names no cartridge; give one before --ghost"),
    }
}
