//! What a host tells the console.

use crate::input::{Key, Pointer, Target, pad};
use crate::net::SocketEvent;
use crate::storage::StorageReply;

#[derive(Debug)]
pub enum Event {
    /// A key went down, or up.
    Key(Key, bool),
    /// The mouse has moved onto something.
    Hover(Target),
    PointerDown(Pointer, Target),
    PointerUp(Pointer),
    Pad(pad::Id, pad::Change),
    /// The player is looking elsewhere, and no release will come for what is down.
    FocusLost,
    /// Whether the console is hidden, or another window has the focus.
    Background(bool),
    /// The desktop has taken the keyboard for a moment, so releases may not come.
    KeysGrabbed,
    /// Something to tell the player.
    Notice(String),
    /// The host's own words for the last fault, which say where it has put the tape.
    FaultFiled(String),
    /// The answer to a request for saved games.
    Stored(StorageReply),
    Net(SocketEvent),
    Build(BuildEvent),
    /// Nothing for the app. A thread of the host wakes the host's loop with it.
    Wake,
    Quit,
}

/// What happens beside the game while an author works on it.
#[derive(Debug)]
pub enum BuildEvent {
    Started,
    /// The first error. The last good build plays on.
    Failed(String),
    Unchanged,
    /// The loader now gives a new build.
    Built,
    /// A likely mistake in the build that is in play.
    Warned(String),
    /// What the cartridge printed, when the picture is where that would go.
    Printed(String),
}
