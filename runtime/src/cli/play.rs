//! `brickconsole [CART]`

use super::Outcome;
use super::cabinet::Cabinet;
use super::options::{GameOptions, Places};
use super::stage::{Stage, StageOptions};
use crate::backends::Rom;
use crate::console::Console;
use crate::frontend::live::Player;
use crate::store::Store;
use crate::store::last_played::LastPlayed;
use anyhow::Result;
use brick_sdk::host::tape::Step;
use std::path::Path;

#[derive(clap::Args, Default, PartialEq, Eq)]
pub struct Args {
    /// A cartridge's name, or the path of a library
    cart: Option<String>,
    #[command(flatten)]
    stage: StageOptions,
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let mut cabinet = Cabinet::open(places)?;
    let chosen = args.cart.as_deref().map(|cart| cabinet.find(cart)).transpose()?;
    let stage = Stage::open(&mut cabinet, &args.stage)?;
    let store = Store::open(&cabinet.home, stage.writer.clone());
    let setup = args.game.setup(stage.settings.repeat());
    let mut console = cabinet.console(chosen.as_ref(), store, setup)?;
    if !args.game.choose_a_game() {
        reopen(&mut console, &cabinet, chosen.as_ref());
    }
    let session = args.game.session(console, stage.writer.clone())?;
    let player = Player::new(session, stage.settings.keys.clone());
    stage.run(player)
}

/// Goes back to the game that was in play when the console closed, or else to the last played.
fn reopen(console: &mut Console, cabinet: &Cabinet, chosen: Option<&Rom>) {
    let wanted = |id: &str| chosen.is_none_or(|rom| rom.id() == id);
    let mut choose = |id: String| console.step(&Step::Cartridge(id)).is_ok();
    // A library that is on no shelf is loaded only when it is named.
    let named = |id: &String| wanted(id) && (chosen.is_some() || !Path::new(id).is_absolute());
    // A game that was begun later has taken the place of one that an earlier console closed on.
    let since = LastPlayed::time(&cabinet.home).filter(|_| chosen.is_none());
    if Store::in_play(&cabinet.home, since).into_iter().filter(named).any(&mut choose) {
        console.resume();
    } else if let Some(last) =
        LastPlayed::read(&cabinet.home).filter(|last| wanted(&last.cartridge))
        && choose(last.cartridge)
    {
        // The variant may be gone from an updated cartridge.
        let _ = console.step(&Step::Variant(last.variant.max(1)));
        let _ = console.step(&Step::Level(last.level.into()));
    }
}
