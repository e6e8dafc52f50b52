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

pub use loadable::loadable_path;
pub use pads::unusable_pads;

#[cfg(glibc)]
mod elf;
#[cfg_attr(glibc, path = "guest_glibc.rs")]
#[cfg_attr(not(glibc), path = "guest_plain.rs")]
pub mod guest;
pub mod linker;
