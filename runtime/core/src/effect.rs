//! What the console asks its host to do.

use crate::cartridge::{CartridgeLoader, Entry};
use crate::display::View;
use crate::net::SocketRequest;
use crate::settings::Settings;
use crate::sound::Tune;
use crate::storage::StorageRequest;
use crate::tape::{Playback, Tape};
use brick_sdk::host::notation::Note;
use std::fmt;
use std::sync::Arc;

#[derive(Debug)]
pub enum Effect {
    Play(Tune),
    /// Loop these notes under the effects. With none, the music stops.
    Music(Vec<Note>),
    /// From now on, play at this volume, from 0 to 100.
    Volume(u32),
    /// For standard error, or the like. The player sees it on the screen already.
    Warn(String),
    Fault(FaultReport),
    Store(StorageRequest),
    Net(SocketRequest),
    /// The next lines of the recording that the host asked for.
    Recorded(String),
    /// The link to a game that the player is hosting, for them to pass on.
    Invite(String),
    Screenshot(Box<View>),
    /// Export its [`Film`](crate::Film) in the background, and then give the app a notice of where it is.
    SaveGif(Box<Clip>),
    /// The player is busy with a pad, which the desktop doesn't notice. Put the screen saver off.
    KeepAwake,
    /// Go into full screen, or out of it.
    ToggleFullscreen,
    /// The player wants to stop. Call [`App::close`](crate::App::close), and carry out its effects.
    Quit,
}

/// A game that the player wants a GIF of.
pub struct Clip {
    pub cartridge: Entry,
    pub(crate) loader: Arc<dyn CartridgeLoader>,
    pub(crate) playback: Playback,
    pub(crate) settings: Settings,
}

impl fmt::Debug for Clip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a clip of {}", self.cartridge.name)
    }
}

/// A cartridge went wrong, and its game has ended.
#[derive(Debug)]
pub struct FaultReport {
    /// Its id.
    pub cartridge: String,
    pub message: String,
    /// The game up to the fault, if that repeats it.
    pub tape: Option<Tape>,
}
