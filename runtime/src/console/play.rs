//! The game on show, and how it stands with the console.

use super::game::Game;
use super::history::Anchor;
use crate::frame::Mode;
use brick_sdk::Rank;
use brick_sdk::host::VariantInfo;

pub(super) struct Play {
    pub(super) game: Game,
    pub(super) paused: bool,
    pub(super) anchor: Option<Anchor>,
    pub(super) holds_record: bool,
    /// Its end has been announced and filed.
    pub(super) closed: bool,
    /// It has changed since it was last stored.
    pub(super) unsaved: bool,
}

impl Play {
    pub(super) fn new(game: Game) -> Self {
        Self {
            game,
            paused: false,
            anchor: None,
            holds_record: false,
            closed: false,
            unsaved: true,
        }
    }

    pub(super) fn mode(&self) -> Mode {
        self.game.end().unwrap_or(if self.paused { Mode::Paused } else { Mode::Playing })
    }

    pub(super) fn has_curtain(&self) -> bool {
        let wanted = self.game.slot.as_ref().is_ok_and(|slot| !slot.info().keeps_picture);
        wanted && self.game.end().is_some()
    }

    pub(super) fn variant(&self) -> Option<VariantInfo> {
        self.game.info.as_ref()?.variant(self.game.setup.variant).cloned()
    }

    /// The score, if it counts as things stand. A time counts once the game is won.
    pub(super) fn result(&self, rank: Rank) -> Option<u32> {
        let score = self.game.report.status.score;
        match rank {
            _ if self.game.practice => None,
            Rank::Time => (self.game.end() == Some(Mode::Won)).then_some(score.max(1)),
            _ => Some(score),
        }
    }
}
