//! What outlasts a console: records, saved games, memories and tapes, and the formats of their
//! files.
//!
//! The core never reads or writes. It keeps what it knows in a [`Storage`], which asks the host
//! for each change with a [`StorageRequest`].
//!
//! Every unfinished game is saved under an id of its own, so no game ever replaces another. The
//! latest of a variant is that variant's saved game, and the rest are the cartridge's history.

mod crc;
pub mod last_played;
pub mod max_size;
pub mod memory;
mod messages;
mod record;
pub mod saved_game;
pub mod scores;
mod state;

pub use crc::crc32;
pub use last_played::LastPlayed;
pub use messages::{StorageReply, StorageRequest};
pub use record::{Record, RecordKey, beats};
pub use saved_game::{SaveInfo, SavedGame};
pub use scores::Scores;
pub(crate) use state::StorageState;

use crate::Map;
use crate::tape::Tape;
use memory::Memories;
use std::cmp::Reverse;

/// How many games a cartridge keeps beside the saved game of each variant.
pub const HISTORY: usize = 20;

/// The default has no host behind it: it asks for nothing, and forgets all when it is dropped.
#[derive(Clone, Default)]
pub struct Storage {
    scores: Scores,
    pub(crate) memories: Memories,
    /// By cartridge, once the host has been asked for them.
    saves: Map<String, Vec<SaveInfo>>,
    /// By id, the games that this console has saved. They stand in where the host has none.
    copies: Map<String, SavedGame>,
    next_id: u32,
    has_host: bool,
    requests: Vec<StorageRequest>,
}

/// Sorts one cartridge's games, with the one to resume first: the chosen variant's before the
/// others, those that were played before the untouched, and then the latest.
pub fn resume_order(saves: &mut [SaveInfo], variant: Option<u32>) {
    saves.sort_by_key(|save| Reverse((Some(save.variant) == variant, save.played, save.order)));
}

impl Storage {
    /// Storage that a host keeps. New games get ids from `random` on, which sets them apart from
    /// those of other consoles.
    pub fn hosted(scores: Scores, random: u32) -> Self {
        Self { scores, next_id: random, has_host: true, ..Self::default() }
    }

    pub(crate) fn has_host(&self) -> bool {
        self.has_host
    }

    pub(crate) fn request(&mut self, request: StorageRequest) {
        if self.has_host {
            self.requests.push(request);
        }
    }

    /// All that the host has to do, with a request for this cartridge's games the first time.
    pub(crate) fn take_requests(&mut self, cartridge: &str) -> Vec<StorageRequest> {
        self.list_saves(cartridge);
        std::mem::take(&mut self.requests)
    }

    /// Asks the host for a cartridge's games, unless it has been asked before.
    pub(crate) fn list_saves(&mut self, cartridge: &str) {
        if !self.saves.contains_key(cartridge) {
            self.saves.insert(cartridge.into(), Vec::new());
            self.request(StorageRequest::ListSaves { cartridge: cartridge.into() });
        }
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    pub(crate) fn best(&self, key: &RecordKey) -> Option<u32> {
        self.scores.best(key).map(|record| record.score)
    }

    /// It must be one that the scores admit.
    pub(crate) fn set_record(&mut self, record: Record, tape: Option<Tape>, finished: bool) {
        self.scores.offer(record.clone());
        self.request(StorageRequest::Record { record, tape, finished });
    }

    pub(crate) fn merge_scores(&mut self, scores: Scores) {
        self.scores.merge(scores);
    }

    pub(crate) fn remember(&mut self, cartridge: &str, memory: Vec<u8>) {
        if let Some(request) = self.memories.change(cartridge, memory) {
            self.request(request);
        }
    }

    /// Whether the host has yet to be asked for what it has of this cartridge.
    pub(crate) fn is_unlisted(&self, cartridge: &str) -> bool {
        self.has_host && !self.saves.contains_key(cartridge)
    }

    pub(crate) fn new_id(&mut self) -> String {
        self.next_id = self.next_id.wrapping_add(1);
        format!("{:08x}", self.next_id)
    }

    pub(crate) fn saves(&self, cartridge: &str) -> &[SaveInfo] {
        self.saves.get(cartridge).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn set_saves(&mut self, cartridge: String, saves: Vec<SaveInfo>) {
        self.saves.insert(cartridge, saves);
    }

    /// With `only_ours`, it counts only games that were left on this console.
    pub(crate) fn has_saves(&self, cartridge: &str, only_ours: bool) -> bool {
        let is_ours = |save: &SaveInfo| !save.in_play && self.copies.contains_key(&save.id);
        self.saves(cartridge).iter().any(|save| !only_ours || is_ours(save))
    }

    /// The game to resume, now that the host has opened one of those `asked` for, or none. With it
    /// comes its place in the host's storage, unless the host's copy is missing or behind ours.
    pub(crate) fn pick(
        &mut self,
        asked: &[SaveInfo],
        claimed: &[String],
        stored: Option<(Box<SavedGame>, String)>,
    ) -> Option<(SavedGame, Option<String>)> {
        for save in asked.iter().filter(|save| !claimed.contains(&save.id)) {
            let ours = self.copies.get(&save.id);
            let theirs = stored.as_ref().filter(|(game, _)| game.info.id == save.id);
            if let Some((game, place)) = theirs
                && ours.is_none_or(|ours| ours.info.revision <= game.info.revision)
            {
                self.note(game.info.clone());
                return Some(((**game).clone(), Some(place.clone())));
            }
            match ours {
                Some(ours) => return Some((ours.clone(), None)),
                // Another console has finished it, or its file is damaged.
                None => self.forget(&save.cartridge, &save.id),
            };
        }
        None
    }

    /// Takes note of a game as it now is.
    fn note(&mut self, info: SaveInfo) {
        let saves = self.saves.entry(info.cartridge.clone()).or_default();
        saves.retain(|save| save.id != info.id);
        saves.push(info);
    }

    /// Saves a game as its cartridge's latest.
    pub(crate) fn save(&mut self, mut game: SavedGame) {
        let saves = self.saves(&game.info.cartridge);
        let before = saves.iter().find(|save| save.id == game.info.id);
        game.info.revision = before.map_or(0, |save| save.revision).saturating_add(1);
        let latest = saves.iter().map(|save| save.order).max();
        game.info.order = latest.unwrap_or(0).saturating_add(1);
        self.note(game.info.clone());
        self.copies.insert(game.info.id.clone(), game.clone());
        self.request(StorageRequest::WriteSave(Box::new(game)));
    }

    /// Lets other consoles open a game. Does nothing if it was never saved.
    pub(crate) fn release(&mut self, cartridge: &str, id: &str) {
        if let Some(save) = self.saves(cartridge).iter().find(|save| save.id == id) {
            self.request(StorageRequest::CloseSave(save.clone()));
        }
    }

    /// Keeps each variant's saved game, and of the others the latest that were played.
    pub(crate) fn trim_history(&mut self, cartridge: &str) {
        let mut saves = self.saves(cartridge).to_vec();
        resume_order(&mut saves, None);
        let mut variants = Vec::new();
        let mut kept = 0;
        for save in saves {
            if !variants.contains(&save.variant) {
                variants.push(save.variant);
                continue;
            }
            if save.played && kept < HISTORY {
                kept += 1;
            } else {
                self.delete(cartridge, &save.id);
            }
        }
    }

    /// Does nothing if the game was never saved.
    pub(crate) fn delete(&mut self, cartridge: &str, id: &str) {
        if let Some(save) = self.forget(cartridge, id) {
            self.request(StorageRequest::DeleteSave(save));
        }
    }

    /// Takes a game off the list, and leaves the host's file alone.
    fn forget(&mut self, cartridge: &str, id: &str) -> Option<SaveInfo> {
        self.copies.remove(id);
        let saves = self.saves.get_mut(cartridge)?;
        let place = saves.iter().position(|save| save.id == id)?;
        Some(saves.remove(place))
    }
}
