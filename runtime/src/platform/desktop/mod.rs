//! The window, with what minifb leaves out: sleeping until something happens, every click, and
//! drawing part of the picture.

#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11/mod.rs")]
#[cfg_attr(not(all(unix, not(target_os = "macos"))), path = "plain.rs")]
mod system;
mod window;

pub use system::{Desktop, bypass_input_method};
pub use window::{Area, WindowEvent};
