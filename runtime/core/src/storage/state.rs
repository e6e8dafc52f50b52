//! The records and saved games that one console knows of, and the rules for them.
//!
//! Every unfinished game is saved under an id of its own, so no game ever replaces another. The
//! latest of a variant is that variant's saved game, and the rest are the cartridge's history.

use super::messages::Request;
use super::saved_game::{SaveInfo, SavedGame};
use super::scores::{Record, Scores};
use crate::tape::Tape;
use brick_sdk::host::VariantInfo;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// How many games a cartridge keeps beside the saved game of each variant.
pub const HISTORY: usize = 20;

/// The default has no host behind it: it asks for nothing, and forgets all when it is dropped.
#[derive(Clone, Default)]
pub struct Storage {
    scores: Scores,
    /// By cartridge, once the host has been asked for them.
    saves: BTreeMap<String, Vec<SaveInfo>>,
    /// By id, the games that this console has saved. They stand in where the host has none.
    copies: BTreeMap<String, SavedGame>,
    next_id: u32,
    has_host: bool,
    requests: Vec<Request>,
}

/// Sorts one cartridge's games, with the one to resume first: the chosen variant's before the
/// others, those that were played before the untouched, and then the latest.
pub fn resume_order(saves: &mut [SaveInfo], variant: Option<u32>) {
    saves.sort_by_key(|save| Reverse((Some(save.variant) == variant, save.played, save.revision)));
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

    pub(crate) fn request(&mut self, request: Request) {
        if self.has_host {
            self.requests.push(request);
        }
    }

    /// All that the host has to do, with a request for this cartridge's games the first time.
    pub(crate) fn take_requests(&mut self, cartridge: &str) -> Vec<Request> {
        if !self.saves.contains_key(cartridge) {
            self.saves.insert(cartridge.into(), Vec::new());
            self.request(Request::ListSaves { cartridge: cartridge.into() });
        }
        std::mem::take(&mut self.requests)
    }

    pub(crate) fn best(&self, cartridge: &str, variant: &VariantInfo) -> Option<u32> {
        self.scores.find(cartridge, &variant.name, variant.rank).map(|record| record.score)
    }

    pub(crate) fn set_record(&mut self, record: Record, tape: Option<Tape>, finished: bool) {
        self.scores.offer(record.clone());
        self.request(Request::Record { record, tape, finished });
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
        let latest = self.saves(&game.info.cartridge).iter().map(|save| save.revision).max();
        game.info.revision = latest.unwrap_or(0).saturating_add(1);
        self.note(game.info.clone());
        self.copies.insert(game.info.id.clone(), game.clone());
        self.request(Request::WriteSave(Box::new(game)));
    }

    /// The console has put a game down, saved or not. Now the history is trimmed.
    pub(crate) fn close(&mut self, cartridge: &str, id: &str) {
        let mut saves = self.saves(cartridge).to_vec();
        if let Some(save) = saves.iter().find(|save| save.id == id) {
            self.request(Request::CloseSave(save.clone()));
        }
        resume_order(&mut saves, None);
        let mut variants = BTreeSet::new();
        let history = saves.iter().filter(|save| !variants.insert(save.variant));
        for (place, save) in history.enumerate() {
            if place >= HISTORY || !save.played {
                self.delete(cartridge, &save.id);
            }
        }
    }

    /// Does nothing if the game was never saved.
    pub(crate) fn delete(&mut self, cartridge: &str, id: &str) {
        if let Some(save) = self.forget(cartridge, id) {
            self.request(Request::DeleteSave(save));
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
