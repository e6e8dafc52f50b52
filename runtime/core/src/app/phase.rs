//! What the passing of time goes to.

use super::countdown::Countdown;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Phase {
    /// The console has it.
    Running,
    /// The opening spiral has come so many ticks.
    Spiral(u32),
    /// A game for two waits until each player has pressed a button.
    Joining,
    Countdown(Countdown),
    /// The game has been going back for so many ticks.
    Rewinding(u32),
    /// The console has it, and at this tick the menu of the game that is over opens.
    GameOver {
        menu_at: u64,
    },
}

impl Phase {
    pub(super) fn is_countdown(self) -> bool {
        matches!(self, Self::Countdown(_))
    }

    /// Whether a game in play has yet to get going.
    pub(super) fn holds_game(self) -> bool {
        matches!(self, Self::Joining | Self::Countdown(_))
    }

    pub(super) fn is_rewinding(self) -> bool {
        matches!(self, Self::Rewinding(_))
    }

    /// The tick at which a menu is to open.
    pub(super) fn menu_at(self) -> Option<u64> {
        if let Self::GameOver { menu_at } = self { Some(menu_at) } else { None }
    }
}
