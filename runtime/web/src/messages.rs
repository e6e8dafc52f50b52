//! What the page and the console tell each other, as JSON. Some messages have bytes beside them.
//! `page/messages.d.ts` has the same for the scripts.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub struct Envelope {
    /// In milliseconds: since the page was opened, and since 1970.
    pub time: f64,
    pub date: f64,
    /// How many samples the speaker has room for.
    pub samples: usize,
    pub message: Request,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    /// Before `Start` or `Run`. The bytes are its module.
    Cartridge {
        name: String,
        dropped: bool,
    },
    /// What the browser's storage has gained and lost, other than by this console.
    Stored {
        added: BTreeMap<String, String>,
        removed: Vec<String>,
    },
    /// The bytes are 16 from the browser's secure generator.
    Start {
        random: u32,
        stopped: Option<Stopped>,
        /// The page's own address, if it came from a server of ours.
        server: Option<String>,
    },
    /// The canvas, in the device's pixels.
    Resize {
        width: i32,
        height: i32,
        touch: bool,
    },
    /// As a keyboard event has them.
    Key {
        key: String,
        code: String,
        down: bool,
    },
    Pointer(PointerEvent),
    Pad(PadState),
    PadGone {
        index: usize,
    },
    FocusLost,
    /// Whether the page is hidden, or another window has the focus.
    Background(bool),
    Notice {
        text: String,
    },
    /// Time has passed.
    Wake,
    /// The bytes are a file that the player has given: a cartridge, or in UTF-8 a tape or a
    /// saved game.
    Open {
        name: String,
        rest: String,
    },
    /// The page's whole address, which has `#join=CODE`.
    Join {
        link: String,
    },
    /// From the socket of this number.
    Socket {
        socket: u32,
        news: SocketNews,
    },
    /// Leaves a replay.
    Play,
    /// Leaves a replay for a game against it.
    RaceGhost,
    Export {
        what: Export,
    },
    /// The bytes are a tape, to be played on a console that stores nothing.
    Run,
}

/// The bytes are the message, or the reason for closing.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum SocketNews {
    Opened,
    Text,
    Binary,
    /// With the server's code, if it gave one.
    Closed(Option<u16>),
}

/// The page has had to end the console before this one.
#[derive(Deserialize)]
pub struct Stopped {
    /// The cartridge that was running, and what it did.
    pub cartridge: String,
    pub fault: String,
    /// Those that were stopped outside a game. They would only be stopped again.
    pub refused: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct PointerEvent {
    pub id: u32,
    pub phase: Phase,
    pub finger: bool,
    /// Of the mouse: 0 is the left, 1 the middle, and 2 the right.
    pub button: i32,
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Down,
    Move,
    Up,
}

/// As the Gamepad API has it.
#[derive(Deserialize)]
pub struct PadState {
    pub index: usize,
    pub name: String,
    pub standard: bool,
    pub buttons: Vec<f32>,
    pub axes: Vec<f32>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Export {
    Link,
    Tape,
    SavedGame,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Reply<'a> {
    /// The canvas has a new size, and all its pixels follow.
    Canvas {
        width: i32,
        height: i32,
    },
    /// A part of the canvas. The bytes are its pixels, as RGBA.
    Pixels {
        x: i32,
        y: i32,
        width: i32,
    },
    /// The bytes are 16-bit samples.
    Sound {
        rate: u32,
    },
    Status(Status<'a>),
    /// To be done to the browser's storage, all or nothing.
    Store {
        put: &'a BTreeMap<String, String>,
        remove: &'a [String],
    },
    /// A dropped cartridge is on the shelf now. The bytes are its module.
    Shelved {
        name: &'a str,
    },
    /// The bytes are a file for the player.
    Download {
        name: &'a str,
    },
    /// The canvas is to be downloaded under this name.
    Screenshot {
        name: &'a str,
    },
    /// The page is to go into full screen, or out of it.
    FullScreen,
    /// The bytes are a tape, for the player to send as a link.
    Link,
    /// The link to the game that the player hosts, for them to send.
    Invite {
        link: &'a str,
    },
    /// The answer to `Run`. The bytes are a line of JSON for each frame.
    Frames {
        error: Option<String>,
    },
    /// This and the next two are for the worker's script, and never reach the page. The timeout is
    /// in milliseconds.
    Connect {
        socket: u32,
        url: &'a str,
        timeout: u32,
    },
    /// The bytes are a message for the socket.
    Send,
    Leave,
    Warning {
        text: &'a str,
    },
    Printed {
        text: &'a str,
    },
}

/// How the console stands. It follows every request after `Start`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status<'a> {
    /// As `headless --json` prints it.
    pub frame: &'a str,
    /// What the glass says, for a screen reader.
    pub words: &'a str,
    /// The time at which it wants `Wake`, unless something else comes first.
    pub wake_at: Option<f64>,
    /// If so, it wants `Wake` even while the page is hidden.
    pub is_online: bool,
    pub is_replay: bool,
    pub has_tape: bool,
    pub has_saved_game: bool,
}
