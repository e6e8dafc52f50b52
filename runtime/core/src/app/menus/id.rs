//! Which menus there are.

use crate::input::Control;
use crate::storage::Record;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::app) enum MenuId {
    Main,
    Games,
    /// The chosen game's variant, level and options.
    Game,
    Variants,
    SavedGames,
    /// Start was pressed on a variant that has a saved game.
    ResumeOrNew,
    /// With the place of the table among the cartridge's tables.
    Records {
        table: usize,
    },
    Record(Box<Record>),
    /// The link, and what is happening between two games over a network.
    Online,
    /// Why such a game has ended, or can't begin.
    Message(String),
    Pause,
    GameOver,
    /// It asks whether to quit. From a tick on, the keys that play can say yes.
    Quit {
        ready_at: u64,
    },
    /// `by_button` says that Help opened it, and not another menu.
    Help {
        page: usize,
        by_button: bool,
    },
    Settings,
    Controls,
    /// It asks whether to reset the controls that are listed.
    ResetControls,
    /// It waits for a key, or a pad's button, until a tick.
    Rebinding {
        control: Control,
        until: u64,
    },
}
