//! All that differs between operating systems. Each part has a plain fallback.
#![allow(unsafe_code)]

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod process;

pub use process::*;

pub mod audio;
pub mod desktop;
mod loadable;
mod pads;
#[cfg(windows)]
mod xinput;

pub use loadable::loadable_path;
pub use pads::{PadCodes, is_media_key, unusable_pads};
#[cfg(windows)]
pub use xinput::read_xinput;
