//! Resuming a saved game. The console asks the host for it, and goes on when the answer comes.

use super::game::GameState;
use super::recording::Choices;
use super::timeline::Timeline;
use super::{Console, bookkeeping, recording};
use crate::storage::{LastPlayed, SaveInfo, SavedGame, StorageReply, StorageRequest};
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Fault, MAX_LEVELS, Setup, next_seed};

impl Console {
    /// Opens the menu where it last was, and then the game that was in play there, if one was.
    pub fn reopen(&mut self, last: Option<LastPlayed>) {
        if let Some(last) = last {
            let Ok(place) = self.menu.find(&last.cartridge) else { return };
            self.menu.choose(place);
            self.menu.choice.setup.variant = last.variant.max(1);
            self.menu.choice.setup.level = last.level.clamp(1, MAX_LEVELS);
        }
        self.reopening = true;
    }

    /// From the menu, resumes the first of the chosen cartridge's games that can be opened.
    pub fn open(&mut self, saves: Vec<SaveInfo>) {
        if saves.is_empty() {
            return;
        }
        self.opening = saves.clone();
        if self.storage.has_host() {
            self.storage.request(StorageRequest::OpenSave(saves));
        } else {
            self.opened(&[], None);
        }
    }

    /// Marks a saved game as given up. It stays among the earlier games.
    pub fn abandon(&mut self, save: SaveInfo) {
        self.is_abandoning = true;
        self.open(vec![save]);
    }

    /// Whether the host has yet to open a game, or to tell what it has of the chosen cartridge.
    pub fn is_waiting(&self) -> bool {
        !self.opening.is_empty() || self.storage.is_unlisted(&self.entry().id)
    }

    pub fn take_reply(&mut self, reply: StorageReply) {
        match reply {
            StorageReply::Saves { cartridge, saves, memory } => {
                self.storage.memories.load(&cartridge, memory);
                let latest = saves.iter().max_by_key(|save| save.order);
                let in_play = latest.filter(|save| save.in_play && self.reopening).cloned();
                self.reopening = false;
                self.storage.set_saves(cartridge, saves);
                self.open(in_play.into_iter().collect());
            }
            StorageReply::Memory { cartridge, memory } => {
                // A game that has just begun is brought up to date as a resumed one is.
                let game = self.game.as_mut().filter(|game| game.entry.id == cartridge);
                if game.is_some_and(|game| game.recall(&memory)) {
                    self.record(Step::Recall(memory.clone()));
                }
                self.storage.memories.load(&cartridge, memory);
            }
            StorageReply::Scores(scores) => self.storage.merge_scores(scores),
            StorageReply::Tape(_) => {}
            StorageReply::Opened { claimed, game } => {
                if !claimed.is_empty() && !self.is_abandoning {
                    let name = &self.entry().name;
                    self.warn(format!("Another console is playing the saved game of {name}."));
                }
                self.opened(&claimed, game);
            }
        }
    }

    fn opened(&mut self, claimed: &[String], stored: Option<(Box<SavedGame>, String)>) {
        let asked = std::mem::take(&mut self.opening);
        let is_abandoning = std::mem::take(&mut self.is_abandoning);
        let Some((mut saved, place)) = self.storage.pick(&asked, claimed, stored) else { return };
        let info = saved.info.clone();
        if is_abandoning {
            saved.info = SaveInfo { abandoned: true, in_play: false, ..saved.info };
            self.storage.save(saved);
            return self.storage.release(&info.cartridge, &info.id);
        }
        if let Err(fault) = self.resume(saved) {
            let mut warning =
                format!("The saved game can't be resumed: {} {fault}.", self.entry().name);
            warning.extend(place.map(|place| format!(" It stays in {place}")));
            self.warn(warning);
            self.storage.request(StorageRequest::CloseSave(info));
        }
    }

    /// Puts a saved game in play, paused and with no button down.
    fn resume(&mut self, saved: SavedGame) -> Result<(), Fault> {
        let SavedGame { info, tape, checkpoint } = saved;
        // With no checkpoint the tape is played again, and must come to the same end.
        let expected = tape.last_step().filter(|_| checkpoint.is_none());
        let mut state = GameState::new(info.id, Timeline::resumed(tape, checkpoint));
        state.paused = true;
        state.practice = info.practice;
        state.played = info.played;
        let mut game = self.load_game(state, None);
        if let Some(fault) = game.fault() {
            return Err(fault.clone());
        }
        if expected.is_some() && expected != game.check() {
            return Err("has changed, and no longer plays that game the same way".into());
        }
        self.resume_recording();
        // An updated cartridge may have put its variants in another order.
        game.state.timeline.setup.variant = game.report.variant;
        let next = &mut self.menu.choice.setup;
        let setup = game.state.timeline.setup.clone();
        let is_duel = game.info.as_ref().is_some_and(|info| info.is_duel(&setup));
        let before = Choices { repeat: next.repeat, players: next.players, player: self.player };
        *next = Setup {
            seed: next_seed(setup.seed),
            players: if is_duel { 2 } else { 1 },
            repeat: next.repeat,
            memory: Vec::new(),
            ..setup
        };
        if let Some(tape) = &mut self.recording {
            recording::add_resumed_game(tape, &mut game, before, next.players);
        }
        // Other games may have remembered more since this one was saved.
        let memory = self.storage.memories.get(&game.entry.id);
        if game.recall(&memory) {
            self.record(Step::Recall(memory));
        }
        if let Some(best) = game.record_key().and_then(|key| self.storage.scores().best(&key))
            && info.holds_record
            && Some(best.score) == game.result()
        {
            game.state.holds_record = true;
            // A record from before version 3 of the scores has no id by which to know its game.
            game.state.record_id = best.game.clone();
        }
        game.release_all();
        bookkeeping::opened(&game, &mut self.storage);
        self.game = Some(game);
        Ok(())
    }
}
