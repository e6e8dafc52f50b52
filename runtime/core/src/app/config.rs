//! What a host builds an app from.

use crate::cartridge::{CartridgeLoader, Entry};
use crate::console::Console;
use crate::settings::Settings;
use crate::storage::Storage;
use crate::tape::Playback;
use brick_sdk::host::Setup;
use std::sync::Arc;

pub struct Config {
    pub role: Role,
    /// It must not be empty.
    pub shelf: Vec<Entry>,
    /// The id of the cartridge at which the menu opens, if that is not the first.
    pub first: Option<String>,
    pub loader: Arc<dyn CartridgeLoader>,
    pub storage: Storage,
    pub settings: Settings,
    /// Of the first game.
    pub setup: Setup,
}

/// What the console is used for.
pub enum Role {
    Play,
    /// Playing a game that its author is editing. With `restarts`, each build begins a new game.
    Dev {
        restarts: bool,
    },
    /// Watching a tape.
    Replay(Playback),
    /// The host feeds it [steps](crate::App::step), and only those move its games. Its view is the bare
    /// frame, which is the same on every machine.
    Script,
}

/// Where the console is shown. The menus offer only what can be done there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Window,
    Terminal,
    Page {
        touch: bool,
    },
    /// A libretro front end. It has two pads and no keyboard, and menus of its own for the
    /// controls, the window and quitting.
    Libretro,
}

impl Config {
    /// The console is in its menu, and nothing is loaded yet.
    pub(super) fn into_parts(self) -> (Console, Settings, Role) {
        let Self { role, shelf, first, loader, storage, settings, setup } = self;
        let place = shelf.iter().position(|entry| Some(&entry.id) == first.as_ref());
        (Console::new(shelf, place.unwrap_or(0), loader, storage, setup), settings, role)
    }
}
