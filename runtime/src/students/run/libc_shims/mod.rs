//! What a library gets in place of the system's functions for time, random numbers and files.
//!
//! Every pointer in a shim is the library's own argument. It may be null; if it is not, it is
//! trusted as far as the C library would trust it.
#![allow(unsafe_code)]

mod files;
mod random;
mod time;

use crate::students::launch::LaunchConfig;
use crate::students::system::{imports, rebind};
use std::io;

/// Call it once, before the library is opened.
pub fn install(config: &LaunchConfig, seed: u32) -> io::Result<()> {
    let files = files::shims(&config.home.canonicalize()?, config.quirks.files);
    let shims = [time::shims(seed), random::shims(seed), files].concat();
    // SAFETY: each has the type of its namesake, and only this thread loads libraries.
    unsafe { rebind(c"libc.so.6", &shims) }?;
    // Rebinding loads the C++ library, which only a library that needs it is sure to have.
    let (name, _) = random::RANDOM_DEVICE;
    if imports(&config.library, name) {
        // SAFETY: as above.
        unsafe { rebind(c"libstdc++.so.6", &[random::RANDOM_DEVICE]) }?;
    }
    Ok(())
}
