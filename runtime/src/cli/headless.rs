//! `brickconsole headless`

use super::Outcome;
use super::cabinet::Cabinet;
use super::options::{GameOptions, Places};
use crate::backends::{Isolation, Rom};
use crate::frontend::headless::{self, Options};
use crate::store::{Store, Writer};
use crate::tape::Reader;
use crate::{messages, platform};
use anyhow::Result;
use brick_sdk::host::RepeatRate;

#[derive(clap::Args)]
pub struct Args {
    /// A cartridge's name, or the path of a library
    cart: Option<String>,
    /// Print each frame as one line of JSON
    #[arg(long)]
    json: bool,
    /// Print every frame that differs from the one before
    #[arg(long)]
    trace: bool,
    /// Load the cartridge into this process: faster, but its crash is ours
    #[arg(long)]
    in_process: bool,
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(args: Args, places: &Places) -> Result<Outcome> {
    let mut cabinet = Cabinet::open(places)?;
    if args.in_process {
        cabinet.loader.isolation = Isolation::InProcess;
        cabinet.loader.lends_process = true;
    }
    if !cabinet.home.given {
        cabinet.loader.folders = cabinet.home.cache.join("libraries");
    }
    // What a cartridge in this process prints must not land among the frames.
    let out = platform::take_stdout()?;
    let chosen = args.cart.as_deref().map(|cart| cabinet.find(cart)).transpose()?;
    let home = &cabinet.home;
    let writer =
        Writer::start(if home.given { &home.data } else { &home.cache }.clone(), messages::warn);
    let open = if home.given { Store::open } else { Store::forgetful };
    // Not the settings' rate: a tape must give the same frames on every machine.
    let setup = args.game.setup(RepeatRate::default());
    let mut console = cabinet.console(
        chosen.as_ref(),
        open(home, writer.clone()).hiding_earlier_games(),
        setup,
    )?;
    // The tape still runs, as it would after any other fault.
    let fault =
        chosen.as_ref().and_then(|rom| Some(format!("{} {}", rom.name, console.info().err()?)));
    let loads = fault.inspect(|fault| messages::warn(fault)).is_none();
    let session = args.game.session(console, writer)?;
    let stores = home.given || args.game.record.is_some();
    let tape = Reader::new(std::io::stdin(), "standard input", chosen.as_ref().map(Rom::id));
    let options = Options { json: args.json, trace: args.trace, stores };
    Ok((headless::run(session, tape, out, options)? && loads).into())
}
