//! From a `CART` argument to a cartridge, and to a console that has it.

use super::options::Places;
use crate::backends::{Loader, Rom, Source, portable};
use crate::cartridges::{self, Cartridges};
use crate::messages;
use crate::project::{Built, Profile, Project};
use crate::store::Home;
use crate::store::home::expand;
use crate::store::roms::Shelf;
use crate::store::{played_libraries, records};
use crate::students::{Sources, Students};
use anyhow::{Result, anyhow, bail};
use brick_core::cartridge::Backend;
use brick_core::cartridge::no_such_cartridge;
use brick_core::settings::Settings;
use brick_core::storage::Storage;
use brick_core::{Config, Role};
use brick_sdk::host::Setup;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The home, the shelf and the way to load from it.
pub struct Catalog {
    pub home: Home,
    pub shelf: Shelf,
    pub loader: Loader,
    /// The libraries that `--allow` names.
    allowed: Vec<Rom>,
    /// The `roms.toml` that the shelf is from.
    shelf_file: PathBuf,
}

/// A cartridge, with what the compiler has told of it if it has just been built.
pub struct Found {
    pub rom: Rom,
    pub misspellings: Vec<String>,
}

impl From<Rom> for Found {
    fn from(rom: Rom) -> Self {
        Self { rom, misspellings: Vec::new() }
    }
}

impl Catalog {
    /// Also reports the shelf's mistakes.
    pub fn open(places: &Places) -> Result<Self> {
        let home = places.home()?;
        let shelf = Shelf::read(&home, places.roms.as_deref(), &Students)?;
        shelf.mistakes.iter().for_each(messages::warn);
        let mut loader = Loader::new(home.unpacked());
        loader.plugin = Some(&Students);
        loader.folders = home.data.join("libraries");
        let allowed = places.allow.iter().map(|path| Rom::at(&expand(path))).collect();
        let shelf_file = places.shelf_file(&home)?;
        Ok(Self { loader, home, shelf, allowed, shelf_file })
    }

    /// The cartridge that a `CART` argument means.
    pub fn find(&self, cart: &str) -> Result<Rom> {
        if Rom::is_path(cart) {
            return Ok(Rom::at(&expand(Path::new(cart))));
        }
        let (menu, name) = (self.shelf.menu(), cart.trim().to_lowercase());
        let found = menu.iter().find(|rom| rom.name == name).cloned();
        found.ok_or_else(|| anyhow!(no_such_cartridge(cart, menu.iter().map(|rom| &*rom.name))))
    }

    /// As [`find`](Self::find), for a name that the user has not typed. A file may have come from
    /// anyone, so the library that it names must be one that a tape may load.
    pub fn find_named_in_file(&self, id: &str) -> Result<Rom> {
        let rom = self.find(id)?;
        if !rom.shelved {
            self.cartridges(self.shelf.menu()).check(&rom).map_err(anyhow::Error::msg)?;
        }
        Ok(rom)
    }

    fn cartridges(&self, roms: Vec<Rom>) -> Cartridges {
        let allowed = self.allowed.iter().map(Rom::id).collect();
        Cartridges { home: self.home.clone(), roms, allowed, loader: self.loader.clone() }
    }

    /// As [`find`](Self::find), but a project's folder means the library that it builds. A name on
    /// the shelf comes before a folder of that name.
    pub fn find_or_build(&self, cart: &str) -> Result<Found> {
        let folder = expand(Path::new(cart));
        let sources = Sources::recognise(&folder);
        let is_project = sources.is_some() || Project::open(&folder).is_ok();
        match self.find(cart) {
            Ok(rom) if rom.shelved => {
                if is_project {
                    warn_of_folder(&rom, cart);
                }
                return Ok(rom.into());
            }
            Ok(rom) if sources.is_none() && !folder.is_dir() => return Ok(rom.into()),
            Err(error) if !is_project => return Err(error),
            _ => {}
        }
        match sources {
            // Not into the data folder, where it would replace what `add` has shelved.
            Some(sources) => Ok(Rom::at(&sources.build(&self.home.cache)?).into()),
            None => build(&folder, Profile::Debug),
        }
    }

    pub fn load(&self, rom: &Rom) -> Result<Box<dyn Backend>> {
        self.loader.load(rom).map_err(|fault| anyhow!("{} {fault}", rom.name))
    }

    /// The user has named this library to be played, so from now on a tape may name it too.
    pub fn remember(&self, rom: &Rom) {
        let path = PathBuf::from(rom.id());
        if !rom.shelved && path.is_file() && !portable::is_sandboxed(&path) {
            // If that can't be written, the user is asked when a tape names it.
            let _ = played_libraries::add(&self.home, &rom.id());
        }
    }

    /// The files that a console reads, which no output may overwrite.
    pub fn inputs(&self, chosen: Option<&Rom>) -> Vec<PathBuf> {
        let mut inputs = vec![self.shelf_file.clone(), self.home.settings(), self.home.scores()];
        for rom in self.shelf.entries.iter().chain(&self.allowed).chain(chosen) {
            if let Source::File(path) = &rom.source {
                inputs.push(path.clone());
            }
        }
        for folder in [self.home.games(), self.home.memories()] {
            let files = std::fs::read_dir(folder).into_iter().flatten().flatten();
            inputs.extend(files.map(|file| file.path()));
        }
        let records = records::read(&self.home).unwrap_or_default().records;
        inputs.extend(
            records.into_iter().filter_map(|record| Some(self.home.data.join(record.tape?))),
        );
        inputs
    }

    /// For a console with the shelf and `chosen` on its menu, which stores nothing.
    pub fn config(&self, role: Role, chosen: Option<&Rom>) -> Result<Config> {
        let mut roms = self.shelf.menu();
        roms.extend(chosen.filter(|rom| !rom.shelved).cloned());
        if roms.is_empty() {
            bail!(
                "the shelf is empty; list a cartridge under [[rom]] in the file that --roms names"
            );
        }
        for rom in self.allowed.iter().chain(chosen) {
            self.remember(rom);
        }
        let shelf = roms.iter().map(cartridges::entry).collect();
        let loader = Arc::new(self.cartridges(roms));
        let storage = Storage::default();
        Ok(Config {
            role,
            shelf,
            loader,
            storage,
            settings: Settings::default(),
            setup: Setup::default(),
            first: chosen.map(Rom::id),
        })
    }
}

/// For a `CART` that names both a cartridge on the shelf and a project's folder.
pub fn warn_of_folder(rom: &Rom, cart: &str) {
    let name = &rom.name;
    messages::warn(format!(
        "this is the shelf's {name}; for the project in the folder, write ./{cart}"
    ));
}

/// The library that a project builds, under the name of its folder.
pub fn build(folder: &Path, profile: Profile) -> Result<Found> {
    let project = Project::open(folder)?;
    let built = project.build(profile, &mut messages::pass_on)?;
    let Built { library, misspellings } =
        built.map_err(|why| anyhow!("the project doesn't build: {why}"))?;
    Ok(Found { rom: Rom { name: project.name(), ..Rom::at(&library) }, misspellings })
}
