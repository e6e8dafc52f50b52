//! What the console asks its host to do.

use crate::app::Film;
use crate::display::View;
use crate::sound::Tune;
use crate::storage::StorageRequest;
use crate::tape::Tape;
use brick_sdk::host::notation::Note;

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
    /// The next lines of the recording that the host asked for.
    Recorded(String),
    Screenshot(Box<View>),
    /// Export it in the background, and then give the app a notice of where it is.
    SaveGif(Box<Film>),
    /// The player is busy with a pad, which the desktop doesn't notice. Put the screen saver off.
    KeepAwake,
    /// Go into full screen, or out of it.
    ToggleFullscreen,
    /// The player wants to stop. Call [`App::close`](crate::App::close), and carry out its effects.
    Quit,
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
