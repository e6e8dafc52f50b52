//! Does what the core asks of storage. The files are the desktop's, in the core's formats.

mod games;
#[cfg(test)]
mod tests;
mod versions;

pub use versions::Changes;

use anyhow::Result;
use brick_core::settings::{self, Entry, Settings};
use brick_core::storage::{LastPlayed, Record, SavedGame, Scores, StorageReply, StorageRequest};
use brick_core::storage::{last_played, memory, scores};
use brick_core::tape::Tape;
use brick_core::text::{LenientToml, check_version};
use games::Games;
use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, SystemTime};
use versions::{Versions, path_of};

const SCORES: &str = "scores.toml";
const SETTINGS: &str = "settings.toml";
const LAST_PLAYED: &str = "last-played.toml";
const LAST_TAPE: &str = "tapes/last.tape";
const MEMORIES: &str = "memory/";

#[derive(Default)]
pub struct Store {
    versions: Versions,
    games: Games,
    /// By cartridge, the version of its memory that this console has read or written last.
    own_memories: BTreeMap<String, String>,
}

/// RFC 3339, in UTC.
fn date(millis: u64) -> String {
    let time = SystemTime::UNIX_EPOCH + Duration::from_millis(millis);
    humantime::format_rfc3339_seconds(time).to_string()
}

impl Store {
    /// The number sets this console's writes apart from those of other tabs.
    pub fn set_console(&mut self, random: u32) {
        self.versions.console = random;
    }

    /// In milliseconds since 1970.
    pub fn set_time(&mut self, now: u64) {
        self.versions.now = now;
    }

    pub fn take_changes(&mut self) -> Changes {
        self.versions.take_changes()
    }

    /// Takes in what other tabs have done. Returns what a running console should be told of that.
    pub fn follow(
        &mut self,
        added: BTreeMap<String, String>,
        removed: &[String],
    ) -> Vec<StorageReply> {
        let mut cartridges = BTreeSet::new();
        for path in added.keys().chain(removed).map(|name| path_of(name)) {
            let inside = path.strip_prefix(games::FOLDER).or(path.strip_prefix(MEMORIES));
            cartridges.extend(inside.and_then(|inside| inside.split('/').next()).map(String::from));
        }
        self.versions.follow(added, removed);
        let mut replies = vec![StorageReply::Scores(self.scores())];
        for cartridge in cartridges {
            replies.extend(self.changed_memory(&cartridge));
            replies.push(self.saves(cartridge));
        }
        replies
    }

    /// Carries out a request, and gives its answer if it has one.
    pub fn serve(&mut self, request: StorageRequest) -> Result<Option<StorageReply>> {
        match request {
            StorageRequest::ListSaves { cartridge } => return Ok(Some(self.saves(cartridge))),
            StorageRequest::OpenSave(wanted) => {
                let game = wanted.iter().find_map(|save| self.games.open(&self.versions, save));
                let game = game.map(|game| (Box::new(game), "this browser.".into()));
                return Ok(Some(StorageReply::Opened { claimed: Vec::new(), game }));
            }
            // The console is told of another tab's changes as soon as they are known.
            StorageRequest::CheckMemory { .. } => {}
            StorageRequest::ListScores => return Ok(Some(StorageReply::Scores(self.scores()))),
            StorageRequest::ReadTape(record) => {
                let path = self.scores().find(&record).and_then(|record| record.tape.clone());
                let tape = path.and_then(|path| self.text(&path).map(String::from));
                return Ok(Some(StorageReply::Tape(tape)));
            }
            StorageRequest::WriteSave(game) => self.games.write(&mut self.versions, *game)?,
            StorageRequest::CloseSave(save) => self.games.close(&save),
            StorageRequest::DeleteSave(save) => self.games.delete(&mut self.versions, &save),
            StorageRequest::Record { record, tape, finished } => {
                self.write_record(record, tape.filter(|_| finished))?;
            }
            StorageRequest::Memory { cartridge, memory, .. } => {
                self.write_memory(cartridge, &memory)?;
            }
            StorageRequest::LastTape(tape) => self.versions.replace(LAST_TAPE, tape.to_string()),
            StorageRequest::LastPlayed(last) => self.versions.replace(LAST_PLAYED, last.encode()?),
            StorageRequest::Settings(entries) => self.change_settings(entries)?,
        }
        Ok(None)
    }

    fn text(&self, path: &str) -> Option<&str> {
        self.versions.newest(path).map(|(_, text)| text)
    }

    pub fn settings(&self) -> Settings {
        let text = self.text(SETTINGS).unwrap_or_default();
        settings::read(&LenientToml::of_text(SETTINGS.into(), text)).0
    }

    /// Nobody types this file, so it has no comments to keep.
    fn change_settings(&mut self, changed: Vec<Entry>) -> Result<()> {
        check_version(SETTINGS, self.text(SETTINGS).unwrap_or_default(), settings::VERSION)?;
        self.versions.replace(SETTINGS, settings::text_with(&self.settings(), changed));
        Ok(())
    }

    pub fn last_played(&self) -> Option<LastPlayed> {
        let text = self.text(LAST_PLAYED)?;
        check_version(LAST_PLAYED, text, last_played::VERSION).ok()?;
        LastPlayed::decode(text.as_bytes())
    }

    /// Of the last game that was finished or left.
    pub fn last_tape(&self) -> Option<&str> {
        self.text(LAST_TAPE)
    }

    pub fn has_saved_game(&self, cartridge: &str) -> bool {
        !self.versions.under(&format!("{}{cartridge}/", games::FOLDER)).is_empty()
    }

    /// The file of a cartridge's latest game.
    pub fn latest_game(&self, cartridge: &str) -> Option<&str> {
        self.games.latest(&self.versions, cartridge)
    }

    /// Keeps a game from elsewhere, as the one to open on.
    pub fn import(&mut self, mut game: SavedGame) -> Result<()> {
        game.info.id = format!("{:x}", self.versions.now);
        game.info.in_play = true;
        let others = self.games.list(&self.versions, &game.info.cartridge);
        game.info.order = others.iter().map(|save| save.order + 1).max().unwrap_or(0);
        self.games.write(&mut self.versions, game)
    }

    fn saves(&mut self, cartridge: String) -> StorageReply {
        let saves = self.games.list(&self.versions, &cartridge);
        let memory = self.read_memory(&cartridge);
        StorageReply::Saves { cartridge, saves, memory }
    }

    /// The versions of the scores that this console can read whole. No other is ever removed.
    fn score_versions(&self) -> Vec<(String, Scores)> {
        let mut readable = Vec::new();
        for (name, text) in self.versions.of(SCORES) {
            let scores = Scores::decode(text.as_bytes());
            if !scores.damaged && check_version(name, text, scores::VERSION).is_ok() {
                readable.push((name.into(), scores));
            }
        }
        readable
    }

    /// The best that any tab has stored.
    pub fn scores(&self) -> Scores {
        let mut best = Scores::default();
        for (_, scores) in self.score_versions() {
            best.merge(scores);
        }
        best
    }

    fn write_record(&mut self, mut record: Record, tape: Option<Tape>) -> Result<()> {
        let mut scores = self.scores();
        if !scores.admits(&record) {
            return Ok(());
        }
        record.date = date(self.versions.now);
        if let Some(held) = scores.find(&record).filter(|held| held.score == record.score) {
            record.date = held.date.clone();
        }
        if let Some(old) = scores.offer(record.clone()).and_then(|gone| gone.tape) {
            self.versions.remove_file(&old);
        }
        if let Some(tape) = tape {
            let path =
                format!("tapes/{}.{}.{:x}.tape", record.cartridge, record.game, self.versions.now);
            self.versions.replace(&path, tape.to_string());
            scores.offer(Record { tape: Some(path), ..record });
        }
        let text = scores.encode()?;
        for (name, _) in self.score_versions() {
            self.versions.remove(&name);
        }
        self.versions.add(SCORES, text);
        Ok(())
    }

    /// The newest version that can be read.
    fn stored_memory(&self, cartridge: &str) -> Option<(String, Vec<u8>)> {
        let versions = self.versions.of(&format!("{MEMORIES}{cartridge}"));
        versions.into_iter().rev().find_map(|(name, text)| {
            check_version(name, text, memory::VERSION).ok()?;
            Some((name.into(), memory::decode(text.as_bytes())?))
        })
    }

    fn read_memory(&mut self, cartridge: &str) -> Vec<u8> {
        let Some((name, memory)) = self.stored_memory(cartridge) else { return Vec::new() };
        self.own_memories.insert(cartridge.into(), name);
        memory
    }

    fn changed_memory(&self, cartridge: &str) -> Option<StorageReply> {
        let (name, memory) = self.stored_memory(cartridge)?;
        let is_changed = self.own_memories.get(cartridge) != Some(&name);
        is_changed.then(|| StorageReply::Memory { cartridge: cartridge.into(), memory })
    }

    fn write_memory(&mut self, cartridge: String, memory: &[u8]) -> Result<()> {
        let name = self.versions.add(&format!("{MEMORIES}{cartridge}"), memory::encode(memory)?);
        if let Some(old) = self.own_memories.insert(cartridge, name) {
            self.versions.remove(&old);
        }
        Ok(())
    }
}
