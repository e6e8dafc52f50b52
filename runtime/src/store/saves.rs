//! The folder `games`, with a file for each saved game, and which of them this console has claimed.

use super::disk;
use super::home::Home;
use crate::backends::Rom;
use anyhow::{Result, bail};
use brick_core::storage::saved_game::{self, SaveInfo, SavedGame, VERSION};
use brick_core::storage::{StorageReply, max_size};
use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// A game's own file holds at most this much of the end of its tape.
const MAX_TAIL: usize = 4096;

pub struct Saves {
    folder: PathBuf,
    /// By id. The system frees a lock when its console ends, however it does.
    claims: HashMap<String, File>,
    /// Of the game that was written last. The next may come in the same millisecond.
    last_order: u64,
}

/// The saved games of one cartridge, or of all. Each file that can't be used gets a warning.
pub fn list(home: &Home, cartridge: Option<&str>, warn: impl Fn(String)) -> Vec<SaveInfo> {
    let prefix = cartridge.map_or(String::new(), |id| Rom::file_stem_of(id) + ".");
    let mut saves = Vec::new();
    for entry in fs::read_dir(home.games()).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some(stem) = name.strip_suffix(".toml").filter(|_| name.starts_with(&prefix)) else {
            continue;
        };
        let text = match read_text(&entry.path()) {
            Ok(Some(text)) => text,
            // Another console has just deleted it.
            Ok(None) => continue,
            Err(error) => {
                warn(format!("{error:#}"));
                continue;
            }
        };
        // A damaged game is listed too, so that it is mended or set aside when it is wanted.
        let salvaged = || Some(saved_game::salvage(&text, &read_tape(&entry.path()).ok()?)?.info);
        let mut info = saved_game::decode_info(&text).or_else(salvaged).unwrap_or_default();
        if let Some(cartridge) = cartridge {
            info.cartridge = cartridge.into();
        } else if stem.split('.').next() != Some(&Rom::file_stem_of(&info.cartridge)) {
            let wanted = Rom::file_stem_of(&info.cartridge);
            warn(match info.cartridge.as_str() {
                "" => format!("{} is not a saved game that can be read", entry.path().display()),
                _ => format!(
                    "{} is skipped; begin its name with `{wanted}.`",
                    entry.path().display()
                ),
            });
            continue;
        }
        saves.push(with_id(info, stem));
    }
    saves
}

/// The name of a game's files, which is also what the player calls it on the command line.
pub fn file_stem(save: &SaveInfo) -> String {
    // The ids that the core makes up are given the cartridge's name. Those from files have it.
    let cartridge = Rom::file_stem_of(&save.cartridge);
    if save.id.split('.').next() == Some(&cartridge) {
        save.id.clone()
    } else {
        format!("{cartridge}.{}", save.id)
    }
}

fn with_id(mut info: SaveInfo, stem: &str) -> SaveInfo {
    // In version 1, the name told the game in play from the one that had been left before it.
    if info.order == 0 && stem.ends_with(".playing") {
        info.in_play = true;
        info.order = 1;
    }
    SaveInfo { id: stem.into(), ..info }
}

fn read_text(path: &Path) -> Result<Option<String>> {
    let bytes = disk::read_versioned(path, max_size::SAVED_GAME, VERSION)?;
    Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

/// The start of a long game's tape, from beside its file.
fn read_tape(path: &Path) -> Result<String> {
    let bytes = disk::read(&path.with_extension("tape"), max_size::SAVED_GAME)?.unwrap_or_default();
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl Saves {
    pub(super) fn new(home: &Home) -> Self {
        Self { folder: home.games(), claims: HashMap::new(), last_order: 0 }
    }

    fn path(&self, save: &SaveInfo) -> PathBuf {
        self.folder.join(file_stem(save) + ".toml")
    }

    fn lock_path(&self, save: &SaveInfo) -> PathBuf {
        self.folder.with_file_name(".locks").join(file_stem(save))
    }

    /// False if another console has the game.
    fn claim(&mut self, save: &SaveInfo) -> Result<bool> {
        if !self.claims.contains_key(&save.id) {
            let Some(lock) = disk::lock_within(&self.lock_path(save), Duration::ZERO)? else {
                return Ok(false);
            };
            self.claims.insert(save.id.clone(), lock);
        }
        Ok(true)
    }

    pub(super) fn close(&mut self, save: &SaveInfo) {
        // Closing the file would do, but a child that is just being started still shares it.
        if let Some(lock) = self.claims.remove(&save.id) {
            let _ = lock.unlock();
        }
    }

    /// Claims and reads the first of these games that is there, and is no other console's.
    pub fn open_first(&mut self, saves: &[SaveInfo], warn: impl Fn(String)) -> StorageReply {
        let mut claimed = Vec::new();
        for save in saves {
            // Where no lock can be made, no console can change the game either.
            if !self.claim(save).unwrap_or(true) {
                claimed.push(save.id.clone());
                continue;
            }
            match self.read(save, &warn) {
                Ok(Some(game)) => {
                    let place = self.path(save).display().to_string();
                    return StorageReply::Opened { claimed, game: Some((Box::new(game), place)) };
                }
                Ok(None) => {}
                Err(error) => warn(format!("{error:#}")),
            }
            self.close(save);
        }
        StorageReply::Opened { claimed, game: None }
    }

    /// A damaged game is set aside, and replaced by what can be read of it.
    fn read(&mut self, save: &SaveInfo, warn: impl Fn(String)) -> Result<Option<SavedGame>> {
        let path = self.path(save);
        let Some(text) = read_text(&path)? else { return Ok(None) };
        let tape = read_tape(&path)?;
        let identify = |mut game: SavedGame| {
            game.info = with_id(game.info, &save.id);
            game.info.cartridge = save.cartridge.clone();
            game
        };
        if let Some(game) = saved_game::decode(&text, &tape) {
            return Ok(Some(identify(game)));
        }
        let aside = disk::set_aside(&path)?;
        if !tape.is_empty() {
            disk::set_aside(&path.with_extension("tape"))?;
        }
        warn(format!("{} is damaged, and is set aside as {}", path.display(), aside.display()));
        let game = saved_game::salvage(&text, &tape).map(identify);
        match &game {
            Some(game) => self.write(game.clone())?,
            None => self.remove_files(save)?,
        }
        Ok(game)
    }

    /// What is written is the game's small file, and now and then some more of its tape.
    pub(super) fn write(&mut self, mut game: SavedGame) -> Result<()> {
        let path = self.path(&game.info);
        if !self.claim(&game.info)? {
            bail!("{} is not saved, as another console is playing it", path.display());
        }
        let tape = game.tape.to_string();
        if tape.len() as u64 > max_size::SAVED_GAME {
            bail!(
                "the game's tape is over the limit of 1 GiB, so {} stays as it is",
                path.display()
            );
        }
        game.info.date = disk::date();
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        game.info.order = game.info.order.max(now.as_millis() as u64).max(self.last_order + 1);
        self.last_order = game.info.order;
        let write_file = |tape_offset: usize| {
            disk::replace(&path, saved_game::encode(&game, &tape, tape_offset)?.as_bytes())
        };
        let stored = read_tape(&path)?;
        let same = disk::common_start(stored.as_bytes(), tape.as_bytes());
        let same = tape.as_bytes()[..same]
            .iter()
            .rposition(|&byte| byte == b'\n')
            .map_or(0, |end| end + 1);
        if tape.len() - same <= MAX_TAIL {
            return write_file(same);
        }
        if same < stored.len() {
            // After a rewind, the old file counts on lines that are about to be overwritten.
            write_file(same)?;
        }
        disk::patch(&path.with_extension("tape"), tape.as_bytes())?;
        write_file(tape.len())
    }

    pub(super) fn delete(&mut self, save: &SaveInfo) -> Result<()> {
        if self.claim(save)? {
            let stored = read_text(&self.path(save))?.map(|text| saved_game::decode_info(&text));
            let is_known = |stored: Option<SaveInfo>| {
                stored.is_some_and(|stored| stored.revision <= save.revision)
            };
            if stored.is_none_or(is_known) {
                self.remove_files(save)?;
            }
        }
        self.close(save);
        Ok(())
    }

    fn remove_files(&self, save: &SaveInfo) -> Result<()> {
        let path = self.path(save);
        disk::remove(&path)?;
        disk::remove(&path.with_extension("tape"))?;
        disk::remove(&self.lock_path(save))
    }
}
