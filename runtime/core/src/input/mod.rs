//! From keys, the mouse and gamepads to the console's controls.

mod bindings;
mod control;
mod held;
mod keys;
pub mod pad;
mod pointer;
mod seats;

pub use bindings::Bindings;
pub use control::Control;
pub use held::{HeldControls, Source};
pub use keys::Key;
pub use pointer::{Pointer, Target};
pub use seats::{Controller, Half, Seats};
