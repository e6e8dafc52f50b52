//! From a `CART` argument, or the whole shelf, to portable games.

use super::catalog::{Catalog, warn_of_folder};
use crate::backends::{Rom, Source};
use crate::export::{Game, module};
use crate::messages;
use crate::project::Project;
use crate::store::home::expand;
use anyhow::{Result, anyhow, bail};
use brick_sdk::host::Module;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where a portable game comes from.
pub enum Origin {
    Rom(Rom),
    Project(Project),
}

impl Origin {
    /// A name on the shelf comes before a folder of that name.
    pub fn find(catalog: &Catalog, cart: &str) -> Result<Self> {
        let folder = expand(Path::new(cart));
        match catalog.find(cart) {
            Ok(rom) if rom.shelved => {
                if Project::open(&folder).is_ok() {
                    warn_of_folder(&rom, cart);
                }
                Ok(Self::Rom(rom))
            }
            _ if folder.is_dir() => Project::open(&folder).map(Self::Project),
            found => found.map(Self::Rom),
        }
    }

    /// The files that it is made from.
    pub fn inputs(&self) -> Vec<PathBuf> {
        match self {
            Self::Rom(Rom { source: Source::File(path), .. }) => vec![path.clone()],
            Self::Rom(_) => Vec::new(),
            Self::Project(project) => project.inputs().collect(),
        }
    }

    pub fn game(&self) -> Result<Game> {
        let (name, module) = match self {
            Self::Rom(rom) => (rom.name.clone(), module(rom)?),
            Self::Project(project) => {
                (project.name(), project.build_portable(&mut messages::pass_on)?)
            }
        };
        let loaded = brick_wasm::load(&module, Arc::new(|_| {}))
            .map_err(|fault| anyhow!("{name} {fault}"))?;
        let info = loaded.info();
        let is_shelved = matches!(self, Self::Rom(rom) if rom.shelved);
        let name = if is_shelved { name } else { info.name.clone() };
        Ok(Game { name, title: info.title.clone(), module })
    }
}

/// Every game on the menu that has a portable form. It says which are left out, and why.
pub fn shelf(menu: Vec<Rom>, warn: fn(String)) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for rom in menu {
        match Origin::Rom(rom).game() {
            Ok(game) => games.push(game),
            Err(reason) => warn(format!("left out: {reason:#}")),
        }
    }
    if games.is_empty() {
        bail!("no game on the shelf has a portable form; `brickconsole add` takes a .wasm file");
    }
    Ok(games)
}
