//! The folder `games`, with a file for each saved game.

use super::disk;
use super::home::{Home, checked};
use anyhow::{Result, bail};
use brick_core::storage::max_size;
use brick_core::storage::saved_game::{self, SaveInfo, SavedGame, VERSION};
use brick_sdk::host::is_name;
use std::fs;
use std::path::{Path, PathBuf};

/// A game's files as they were read. Their tape is parsed only if the game is wanted.
pub struct StoredGame {
    pub info: SaveInfo,
    text: String,
    /// The desktop keeps the start of a long tape in a second file.
    tape_start: String,
}

impl StoredGame {
    /// `None` if another console has just deleted it.
    fn read(path: &Path, cartridge: &str, id: &str) -> Result<Option<Self>> {
        let Some(text) = disk::read_versioned(path, max_size::SAVED_GAME, VERSION)? else {
            return Ok(None);
        };
        let tape_start = read_tape_start(path)?;
        let salvaged = || Some(saved_game::salvage(&text, &tape_start)?.info);
        let Some(info) = saved_game::decode_info(&text).or_else(salvaged) else {
            bail!("{} is not a saved game that can be read; delete it", path.display());
        };
        let info = SaveInfo { id: id.into(), cartridge: cartridge.into(), ..info };
        Ok(Some(Self { info, text, tape_start }))
    }

    /// Of a damaged game, as much as can be read.
    pub fn open(&self) -> Option<SavedGame> {
        let whole = saved_game::decode(&self.text, &self.tape_start);
        let game = whole.or_else(|| saved_game::salvage(&self.text, &self.tape_start))?;
        Some(SavedGame { info: self.info.clone(), ..game })
    }
}

fn read_tape_start(game: &Path) -> Result<String> {
    Ok(disk::read_text(&game.with_extension("tape"), max_size::SAVED_GAME)?.unwrap_or_default())
}

fn path(home: &Home, save: &SaveInfo) -> Result<PathBuf> {
    let name = format!("{}.{}.toml", checked(&save.cartridge)?, checked(&save.id)?);
    Ok(home.data.join("games").join(name))
}

/// Each file that can't be used gets a warning.
pub fn read_all(
    home: &Home,
    cartridge: &str,
    warnings: &mut Vec<String>,
) -> Result<Vec<StoredGame>> {
    let prefix = format!("{cartridge}.");
    let mut games = Vec::new();
    for entry in fs::read_dir(home.data.join("games")).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let id = name.strip_prefix(&prefix).and_then(|rest| rest.strip_suffix(".toml"));
        let Some(id) = id.filter(|id| is_name(id)) else { continue };
        match StoredGame::read(&entry.path(), cartridge, id) {
            Ok(game) => games.extend(game),
            Err(error) => warnings.push(format!("{error:#}")),
        }
    }
    Ok(games)
}

pub fn write(home: &Home, game: &SavedGame) -> Result<()> {
    let path = path(home, &game.info)?;
    set_aside_if_damaged(&path)?;
    disk::replace(&path, saved_game::encode(game, &game.tape.to_string(), 0)?)?;
    disk::remove(&path.with_extension("tape"))
}

pub fn delete(home: &Home, save: &SaveInfo) -> Result<()> {
    let path = path(home, save)?;
    set_aside_if_damaged(&path)?;
    disk::remove(&path)?;
    disk::remove(&path.with_extension("tape"))
}

/// Fails for a file that must stay as it is.
fn set_aside_if_damaged(path: &Path) -> Result<()> {
    let Some(text) = disk::read_versioned(path, max_size::SAVED_GAME, VERSION)? else {
        return Ok(());
    };
    if saved_game::decode(&text, &read_tape_start(path)?).is_none() {
        disk::set_aside(path)?;
        disk::set_aside(&path.with_extension("tape"))?;
    }
    Ok(())
}
