//! The options that say which game to play.

use super::catalog::Catalog;
use super::options::{WrongCall, check_output, random};
use crate::backends::Rom;
use crate::frontend::Services;
use crate::store::home::expand;
use crate::store::saves;
use anyhow::{Result, anyhow, bail};
use brick_core::App;
use brick_core::storage::SaveInfo;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{MAX_LEVELS, RepeatRate, Setup, text};
use std::path::{Path, PathBuf};

/// How a game is set up.
#[derive(clap::Args, Default, PartialEq, Eq)]
pub struct GameOptions {
    /// Fix the random numbers
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Choose a variant, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    variant: Option<u32>,
    /// Start at this level: 1 to 10, or as many as the game has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_LEVELS)))]
    level: Option<u32>,
    /// The number of players: 2 on a one-player variant is a duel
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=2))]
    pub players: Option<u32>,
    /// Choose one of the variant's options; repeat it for each
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = option_step)]
    options: Vec<Step>,
    /// Write everything that is played as a tape
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

fn option_step(typed: &str) -> Result<Step, String> {
    let (name, choice) = typed.split_once('=').ok_or("write it as NAME=VALUE")?;
    let [name, choice] = [name, choice].map(|word| word.trim().to_lowercase());
    Ok(Step::Option { name, choice })
}

impl GameOptions {
    /// Whether they ask for a particular new game.
    pub fn choose_a_game(&self) -> bool {
        self.seed.is_some()
            || self.variant.is_some()
            || self.level.is_some()
            || self.players.is_some()
            || !self.options.is_empty()
    }

    /// A seed is given to repeat a game, which must not change when a cartridge features another.
    pub fn leave_the_variant_open(&self) -> bool {
        self.seed.is_none() && self.variant.is_none()
    }

    pub fn setup(&self, repeat: RepeatRate) -> Setup {
        // 32 bits are plenty, and short enough to pass on to a friend.
        Setup { seed: self.seed.unwrap_or_else(|| random().into()), repeat, ..Setup::default() }
    }

    /// Sets the variant, the level, the players and the options in the menu, and begins any recording.
    pub fn apply(
        &self,
        app: &mut App,
        services: &mut Services,
        catalog: &Catalog,
        chosen: Option<&Rom>,
    ) -> Result<()> {
        let players = self.players.map(Step::Players);
        let steps = [self.variant.map(Step::Variant), self.level.map(Step::Level), players];
        for step in steps.iter().flatten().chain(&self.options) {
            app.step(step).map_err(WrongCall)?;
        }
        let Some(path) = &self.record else { return Ok(()) };
        if app.load_label().is_ok_and(|info| !info.repeatable) {
            let name = &app.entry().name;
            bail!(
                "{name} doesn't play the same way twice, so it can't be recorded; leave out --record"
            );
        }
        record(path, app, services, &catalog.inputs(chosen))
    }
}

/// Begins a recording, unless that would overwrite one of the files `in_use`.
pub fn record(
    path: &Path,
    app: &mut App,
    services: &mut Services,
    in_use: &[PathBuf],
) -> Result<()> {
    let path = expand(path);
    check_output("--record", &path, in_use)?;
    services.record(app, &path)
}

#[derive(clap::Args, Default, PartialEq, Eq)]
pub struct ResumeOption {
    /// Continue this saved game, as `brickconsole saves` names it
    #[arg(long, value_name = "GAME", conflicts_with_all = ["cart", "seed", "variant", "level", "players", "options"])]
    resume: Option<String>,
}

impl ResumeOption {
    /// The saved game, and its cartridge.
    pub fn find(&self, catalog: &Catalog) -> Result<Option<(SaveInfo, Rom)>> {
        let Some(id) = &self.resume else { return Ok(None) };
        let found =
            saves::list(&catalog.home, None, drop).into_iter().find(|save| save.id == id.trim());
        let missing = || {
            anyhow!("there is no saved game {}; `brickconsole saves` lists them", text::quoted(id))
        };
        let save = found.ok_or_else(missing)?;
        let rom = catalog.find_named_in_file(&save.cartridge)?;
        Ok(Some((save, rom)))
    }
}
