//! What a library gets in place of the system's functions for time, chance, files and memory.
//!
//! Every pointer in a shim is the library's own argument. It may be null; if it is not, it is
//! trusted as far as the C library would trust it.
#![allow(unsafe_code)]

mod files;
mod random;
mod time;

use crate::project::mentions;
use crate::students::launch::LaunchConfig;
use crate::students::system::rebind;

/// A small program gets fresh memory, which is zero, and some libraries count on that unawares.
/// Here they would get what the console has used.
extern "C" fn malloc(size: usize) -> *mut std::ffi::c_void {
    // SAFETY: any size may be asked for.
    unsafe { libc::calloc(1, size) }
}

/// Call it once, before the library is opened.
pub fn install(config: &LaunchConfig, seed: u32) -> anyhow::Result<()> {
    let files = files::shims(&config.home.canonicalize()?, config.quirks.files);
    let memory = vec![("malloc", malloc as _)];
    let shims = [memory, time::shims(seed), random::shims(seed), files].concat();
    // SAFETY: each has the type of its namesake, and only this thread loads libraries.
    unsafe { rebind(c"libc.so.6", &shims) }?;
    // Rebinding loads the C++ library, which only a library that needs it is sure to have.
    if mentions(&config.library, random::RANDOM_DEVICE.0) {
        // SAFETY: as above.
        unsafe { rebind(c"libstdc++.so.6", &[random::RANDOM_DEVICE]) }?;
    }
    Ok(())
}
