//! From keys, the mouse and gamepads to the console's controls.

mod control;
mod held;
mod keys;
mod mouse;
pub mod pad;

pub use control::Control;
pub use held::{HeldControls, Source};
pub use keys::{Bindings, Key};
pub use mouse::{Side, Target};
