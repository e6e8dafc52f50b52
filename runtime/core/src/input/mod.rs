//! From keys, the mouse and gamepads to the console's controls.

mod control;
mod held;
mod keys;
pub mod pad;

pub use control::Control;
pub use held::{HeldControls, Source};
pub use keys::{Bindings, Key};

use brick_sdk::Point;

/// All that can wake a running console.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key went down, or up.
    Key(Key, bool),
    /// The pointer came to a cell of the field.
    Hover(Point),
    MouseDown(Side, Target),
    MouseUp(Side),
    Pad(pad::Id, pad::Change),
    /// The player is looking elsewhere, and no release will come for what is down.
    FocusLost,
    /// Something to tell the player.
    Notice(String),
    /// The program has something new to show.
    Wake,
    Quit,
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// What the pointer is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Shell(Control),
    Cell(Point),
}
