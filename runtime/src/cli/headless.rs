//! `brickconsole headless`

use super::catalog::Catalog;
use super::game_options::{GameOptions, ResumeOption};
use super::options::{Outcome, Places, random};
use crate::backends::{Isolation, Rom};
use crate::frontend::Services;
use crate::frontend::headless::{self, Options};
use crate::{messages, platform};
use anyhow::Result;
use brick_core::tape::Reader;
use brick_core::{App, Role};
use brick_sdk::host::RepeatRate;

#[derive(clap::Args)]
pub struct Args {
    /// A cartridge's name, or the path of a library or a .wasm file
    cart: Option<String>,
    /// Print each frame as one line of JSON
    #[arg(long)]
    json: bool,
    /// Print every frame that differs from the one before
    #[arg(long)]
    trace: bool,
    /// Run the cartridge in this process: faster, but a crash ends the console
    #[arg(long)]
    in_process: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    resume: ResumeOption,
}

pub fn run(args: Args, places: &Places) -> Result<Outcome> {
    let mut catalog = Catalog::open(places)?;
    if args.in_process {
        catalog.loader.isolation = Isolation::InProcess;
        catalog.loader.lends_process = true;
    }
    if !catalog.home.given {
        catalog.loader.folders = catalog.home.cache.join("libraries");
    }
    // What a cartridge in this process prints must not land among the frames.
    let out = platform::take_stdout()?;
    let home = &catalog.home;
    let (save, saved_rom) = args.resume.find(&catalog)?.unzip();
    let chosen = args.cart.as_deref().map(|cart| catalog.find(cart)).transpose()?.or(saved_rom);

    let mut config = catalog.config(Role::Script, chosen.as_ref())?;
    // Not the settings' rate: a tape must give the same frames on every machine.
    config.setup = args.game.setup(RepeatRate::default());
    let mut services = Services::new(home, &config.settings, None);
    services.fault_tapes = Some(home.faults());
    let keeps_games = home.given || save.is_some();
    if keeps_games {
        config.storage = services.open_storage(random());
    }
    let mut app = App::new(config);
    // The tape still runs, as it would after any other fault.
    if let Some(rom) = &chosen
        && let Err(fault) = app.load_label()
    {
        messages::warn(format!("{} {fault}", rom.name));
        services.had_fault = true;
    }
    args.game.apply(&mut app, &mut services, &catalog, chosen.as_ref())?;
    services.serve(&mut app);
    if let Some(save) = save {
        app.resume(save);
        services.serve(&mut app);
    }

    let tape = Reader::new(std::io::stdin(), "standard input", chosen.as_ref().map(Rom::id));
    let stores = keeps_games || args.game.record.is_some();
    let options = Options { json: args.json, trace: args.trace, stores };
    Ok(headless::run(app, services, tape, out, options)?.into())
}
