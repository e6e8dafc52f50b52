//! Taking a copy of a game, to save it or to come back to.

use super::{Game, GameState};
use crate::storage::{SaveInfo, SavedGame};

impl Game {
    /// `None` if it is over, or can neither be saved nor played again.
    pub(in crate::console) fn saved_game(&mut self, in_play: bool) -> Option<SavedGame> {
        self.flush();
        self.unsaved = false;
        if self.online_player.is_some() {
            return None;
        }
        let checkpoint = self.checkpoint();
        if self.end().is_some() || checkpoint.is_none() && !self.is_repeatable() {
            return None;
        }
        let info = SaveInfo {
            id: self.state.id.clone(),
            cartridge: self.entry.id.clone(),
            variant: self.state.timeline.setup.variant,
            two_players: self.players() == 2,
            played: self.state.played,
            in_play,
            abandoned: self.state.abandoned,
            practice: self.state.practice,
            holds_record: self.state.holds_record,
            score: self.report.status.score,
            level: self.report.status.level,
            rank: self.variant().map(|variant| variant.rank),
            ..SaveInfo::default()
        };
        Some(SavedGame { info, tape: self.tape(), checkpoint })
    }

    /// Puts a checkpoint on the timeline, and returns it.
    fn checkpoint(&mut self) -> Option<Vec<u8>> {
        let bytes = self.save_state()?;
        self.state.timeline.set_checkpoint(bytes.clone());
        Some(bytes)
    }

    /// `None` if the cartridge can't save, or has a fault in trying.
    pub(in crate::console) fn save_state(&mut self) -> Option<Vec<u8>> {
        if self.end().is_some() || !self.info.as_ref()?.can_save {
            return None;
        }
        let Some(answer) = self.ask(|backend| backend.save()) else {
            // Playing a tape saves nothing.
            self.fault_repeats = false;
            return None;
        };
        answer.ok()
    }

    /// A copy of its state, from which it can be set up again without a long replay.
    pub(in crate::console) fn snapshot(&mut self) -> GameState {
        self.flush();
        self.checkpoint();
        self.state.clone()
    }
}
