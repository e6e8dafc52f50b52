//! The window, with what minifb leaves out: sleeping until something happens, every click, keys by
//! their symbol, drawing part of the picture, and full screen.

mod keyboard;
mod loss;
#[cfg_attr(all(unix, not(target_os = "macos")), path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
mod window;

pub use keyboard::Keyboard;
pub use loss::on_loss;
pub use system::{open, prepare};
pub use window::{Area, Desktop, Focus, Monitor, Opening, Size, WindowEvent};
