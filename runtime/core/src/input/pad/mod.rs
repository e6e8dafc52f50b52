//! Gamepads: from where their buttons and axes stand to the controls that this works.

mod connected;
mod layout;
mod parts;
mod report;
mod setup;
mod state;

pub use connected::{CHORDS, PadAction, Pads};
pub use layout::{PadLayout, Signal};
pub use parts::{Part, RETROPAD};
pub use report::{Change, Id, Model, Reading};
pub use setup::PadSetup;
pub use state::Pad;
