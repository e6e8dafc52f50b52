//! The options that several commands share, and what they set up.

use crate::console::{Console, Memory};
use crate::messages;
use crate::project::{Profile, Project};
use crate::slot::{Loader, Rom, Slot};
use crate::store::Home;
use crate::store::home::expand;
use crate::store::roms::Shelf;
use crate::student::Sources;
use anyhow::{Result, anyhow, bail};
use brick_sdk::host::tape::Step;
use brick_sdk::host::{RepeatRate, Setup, text};
use rand::TryRng;
use std::fmt;
use std::path::{Path, PathBuf};

/// An error that gives exit status 2.
#[derive(Debug)]
pub struct WrongCall(pub String);

impl fmt::Display for WrongCall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WrongCall {}

#[derive(clap::Args)]
pub struct Places {
    /// Use exactly the cartridges of this roms.toml
    #[arg(long, global = true, value_name = "FILE")]
    pub roms: Option<PathBuf>,
    /// Keep settings, scores and all else in this folder
    #[arg(
        long,
        global = true,
        value_name = "DIR",
        env = "BRICKCONSOLE_HOME",
        hide_env_values = true
    )]
    home: Option<std::ffi::OsString>,
}

/// The home, the shelf and the way to load from it.
pub struct Cabinet {
    pub home: Home,
    pub shelf: Shelf,
    pub loader: Loader,
}

impl Places {
    pub fn home(&self) -> Result<Home> {
        Home::find(self.home.as_deref().map(Path::new))
    }

    /// The file that `add` and `remove` edit.
    pub fn shelf_file(&self, home: &Home) -> Result<PathBuf> {
        Ok(std::path::absolute(self.roms.as_deref().map_or_else(|| home.roms(), expand))?)
    }

    /// Also reports the shelf's mistakes.
    pub fn open(&self) -> Result<Cabinet> {
        let home = self.home()?;
        let shelf = Shelf::read(&home, self.roms.as_deref())?;
        shelf.mistakes.iter().for_each(messages::warn);
        let mut loader = Loader::new(home.unpacked());
        loader.folders = home.data.join("libraries");
        Ok(Cabinet { loader, home, shelf })
    }
}

impl Cabinet {
    /// The cartridge that a `CART` argument means.
    pub fn find(&self, cart: &str) -> Result<Rom> {
        if Rom::is_path(cart) {
            return Ok(Rom::at(&expand(Path::new(cart))));
        }
        let (menu, name) = (self.shelf.menu(), cart.trim().to_lowercase());
        menu.iter().find(|rom| rom.name == name).cloned().ok_or_else(|| {
            let hint = text::suggest(cart, menu.iter().map(|rom| rom.name.as_str()));
            anyhow!("there is no cartridge {}; {hint}", text::quoted(cart))
        })
    }

    /// As [`find`](Self::find), but the path of a project means the library that it builds.
    pub fn find_or_build(&self, cart: &str) -> Result<Rom> {
        let rom = self.find(cart).map_err(|error| match Project::open(Path::new(cart)) {
            Ok(_) => anyhow!(
                "{} is not on the shelf; for the project, write ./{cart}",
                text::quoted(cart)
            ),
            Err(_) => error,
        })?;
        let folder = expand(Path::new(cart));
        if let Some(sources) = Sources::recognise(&folder).filter(|_| !rom.shelved) {
            return Ok(Rom::at(&sources.build(&self.home)?));
        }
        if rom.shelved || !folder.is_dir() {
            return Ok(rom);
        }
        build(&folder, Profile::Debug)
    }

    pub fn load(&self, rom: &Rom) -> Result<Slot> {
        self.loader.load(rom).map_err(|fault| anyhow!("{} {fault}", rom.name))
    }

    /// A console in its menu, at `chosen` or the first cartridge.
    pub fn console(
        &self,
        chosen: Option<&Rom>,
        memory: impl Memory + 'static,
        setup: Setup,
    ) -> Result<Console> {
        let mut shelf = self.shelf.menu();
        shelf.extend(chosen.filter(|rom| !rom.shelved).cloned());
        if shelf.is_empty() {
            bail!(
                "the shelf is empty; list a cartridge under [[rom]] in the file that --roms names"
            );
        }
        let loader = self.loader.clone();
        let load = Box::new(move |rom: &Rom| loader.load(rom));
        let mut console = Console::new(shelf, load, Box::new(memory), setup);
        if let Some(rom) = chosen {
            console.step(&Step::Cartridge(rom.id())).map_err(anyhow::Error::msg)?;
        }
        Ok(console)
    }
}

/// The library that a project builds, under the name of its folder.
pub fn build(folder: &Path, profile: Profile) -> Result<Rom> {
    let project = Project::open(folder)?;
    let built = project.build(profile, &mut messages::pass_on)?;
    let library = built.map_err(|why| anyhow!("the project doesn't build: {why}"))?;
    Ok(Rom { name: project.name(), ..Rom::at(&library) })
}

/// How a game is set up.
#[derive(clap::Args, Default, PartialEq, Eq)]
pub struct GameOptions {
    /// Fix the random numbers
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Choose a variant, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    variant: Option<u32>,
    /// Start at this level, 1 to 10
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10))]
    level: Option<u32>,
    /// Write everything that is played as a tape
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl GameOptions {
    /// Whether they ask for a particular new game.
    pub fn choose_a_game(&self) -> bool {
        self.seed.is_some() || self.variant.is_some() || self.level.is_some()
    }

    pub fn setup(&self, repeat: RepeatRate) -> Setup {
        // 32 bits are plenty, and short enough to pass on to a friend.
        let fresh = || rand::rngs::SysRng.try_next_u32().unwrap_or(std::process::id()).into();
        Setup { seed: self.seed.unwrap_or_else(fresh), repeat, ..Setup::default() }
    }

    /// Sets the variant and the level in the menu.
    pub fn apply(&self, console: &mut Console) -> Result<()> {
        let steps = [self.variant.map(Step::Variant), self.level.map(|n| Step::Level(n.into()))];
        steps.iter().flatten().try_for_each(|step| console.step(step)).map_err(WrongCall)?;
        if self.record.is_some() && console.info().is_ok_and(|info| !info.repeatable) {
            let name = &console.rom().name;
            bail!(
                "{name} doesn't play the same way twice, so it can't be recorded; leave out --record"
            );
        }
        Ok(())
    }
}
