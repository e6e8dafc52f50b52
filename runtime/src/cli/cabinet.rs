//! From a `CART` argument to a cartridge, and to a console that has it.

use super::options::Places;
use crate::backends::{Loader, Rom};
use crate::console::{Console, Memory};
use crate::messages;
use crate::project::{Profile, Project};
use crate::store::Home;
use crate::store::home::expand;
use crate::store::roms::Shelf;
use crate::students::{Sources, Students};
use anyhow::{Result, anyhow, bail};
use brick_core::cartridge::Backend;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Setup, text};
use std::path::Path;

/// The home, the shelf and the way to load from it.
pub struct Cabinet {
    pub home: Home,
    pub shelf: Shelf,
    pub loader: Loader,
}

impl Cabinet {
    /// Also reports the shelf's mistakes.
    pub fn open(places: &Places) -> Result<Self> {
        let home = places.home()?;
        let shelf = Shelf::read(&home, places.roms.as_deref(), &Students)?;
        shelf.mistakes.iter().for_each(messages::warn);
        let mut loader = Loader::new(home.unpacked());
        loader.plugin = Some(&Students);
        loader.folders = home.data.join("libraries");
        Ok(Self { loader, home, shelf })
    }

    /// The cartridge that a `CART` argument means.
    pub fn find(&self, cart: &str) -> Result<Rom> {
        if Rom::is_path(cart) {
            return Ok(Rom::at(&expand(Path::new(cart))));
        }
        let (menu, name) = (self.shelf.menu(), cart.trim().to_lowercase());
        let found = menu.iter().find(|rom| rom.name == name).cloned();
        found.ok_or_else(|| anyhow!(Rom::not_among(cart, menu.iter().map(|rom| &*rom.name))))
    }

    /// As [`find`](Self::find), but the path of a project means the library that it builds.
    pub fn find_or_build(&self, cart: &str) -> Result<Rom> {
        let folder = expand(Path::new(cart));
        let rom = self.find(cart).map_err(|error| {
            if Project::open(&folder).is_err() && Sources::recognise(&folder).is_none() {
                return error;
            }
            anyhow!("{} is not on the shelf; for the project, write ./{cart}", text::quoted(cart))
        })?;
        if let Some(sources) = Sources::recognise(&folder).filter(|_| !rom.shelved) {
            // Not into the data folder, where it would replace what `add` has shelved.
            return Ok(Rom::at(&sources.build(&self.home.cache)?));
        }
        if rom.shelved || !folder.is_dir() {
            return Ok(rom);
        }
        build(&folder, Profile::Debug)
    }

    pub fn load(&self, rom: &Rom) -> Result<Box<dyn Backend>> {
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
