//! Saved games. If two tabs have played on from one, each version is a game of its own.

use super::versions::{Versions, path_of, stamp_of};
use anyhow::Result;
use brick_core::storage::saved_game::{self, SaveInfo, SavedGame, VERSION};
use brick_core::text::check_version;
use std::collections::BTreeMap;

pub const FOLDER: &str = "games/";

#[derive(Default)]
pub struct Games {
    /// By a game's path, the version that this console has opened or written last.
    own: BTreeMap<String, String>,
}

struct Stored<'a> {
    info: SaveInfo,
    name: &'a str,
    text: &'a str,
}

fn path(save: &SaveInfo) -> String {
    format!("{FOLDER}{}/{}", save.cartridge, save.id)
}

impl Games {
    fn stored<'a>(&self, versions: &'a Versions, cartridge: &str) -> Vec<Stored<'a>> {
        let folder = format!("{FOLDER}{cartridge}/");
        let mut games = Vec::new();
        for (name, text) in versions.under(&folder) {
            let is_known = check_version(name, text, VERSION).is_ok();
            let Some(mut info) = saved_game::decode_info(text).filter(|_| is_known) else {
                continue;
            };
            // One version goes by the game's id: ours, or else the newest.
            let path = path_of(name);
            let newest = versions.newest(path).map(|(name, _)| name);
            let first = self.own.get(path).map(String::as_str).or(newest);
            info.id = path[folder.len()..].into();
            if first != Some(name) {
                info.id = stamp_of(name).into();
            }
            games.push(Stored { info, name, text });
        }
        games
    }

    pub fn list(&self, versions: &Versions, cartridge: &str) -> Vec<SaveInfo> {
        self.stored(versions, cartridge).into_iter().map(|game| game.info).collect()
    }

    /// The file of a cartridge's latest game.
    pub fn latest<'a>(&self, versions: &'a Versions, cartridge: &str) -> Option<&'a str> {
        let games = self.stored(versions, cartridge).into_iter();
        games.max_by_key(|game| game.info.order).map(|game| game.text)
    }

    fn find<'a>(&self, versions: &'a Versions, save: &SaveInfo) -> Option<Stored<'a>> {
        self.stored(versions, &save.cartridge).into_iter().find(|game| game.info.id == save.id)
    }

    pub fn open(&mut self, versions: &Versions, save: &SaveInfo) -> Option<SavedGame> {
        let Stored { info, name, text } = self.find(versions, save)?;
        let game = saved_game::decode(text, "")?;
        self.own.insert(path(save), name.into());
        Some(SavedGame { info, ..game })
    }

    pub fn write(&mut self, versions: &mut Versions, mut game: SavedGame) -> Result<()> {
        game.info.date = super::date(versions.now);
        game.info.order = game.info.order.max(versions.now);
        let text = saved_game::encode(&game, &game.tape.to_string(), 0)?;
        let path = path(&game.info);
        let name = versions.add(&path, text);
        if let Some(old) = self.own.insert(path, name) {
            versions.remove(&old);
        }
        Ok(())
    }

    /// From now on, this console has no more to do with the game than any other.
    pub fn close(&mut self, save: &SaveInfo) {
        self.own.remove(&path(save));
    }

    /// It stays if another tab has played on in it.
    pub fn delete(&mut self, versions: &mut Versions, save: &SaveInfo) {
        let known = self.find(versions, save).filter(|game| game.info.revision <= save.revision);
        if let Some(name) = known.map(|game| game.name.to_owned()) {
            versions.remove(&name);
        }
        self.close(save);
    }
}
