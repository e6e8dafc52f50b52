//! The window, with what minifb leaves out: sleeping until something happens, every click, drawing
//! part of the picture, and full screen.

#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11/mod.rs")]
#[cfg_attr(not(all(unix, not(target_os = "macos"))), path = "plain/mod.rs")]
mod system;
mod window;

pub use system::{Desktop, bypass_input_method};
pub use window::{Area, Focus, Monitor, Opening, Size, WindowEvent};
