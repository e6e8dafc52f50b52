//! What a library gets in place of the system's functions for time, chance and making files.
#![allow(unsafe_code)]

mod chance;
mod files;
mod time;

use crate::platform::guest::{imports, rebind};
use std::io;
use std::path::Path;

type Table = Vec<(&'static str, *const ())>;

/// Call it once, before the library is opened. `home` is the only place where files are made.
pub(super) fn install(
    library: &Path,
    seed: u32,
    home: &Path,
    make_missing: bool,
) -> io::Result<()> {
    let functions = [time::table(seed), chance::table(seed), files::table(home, make_missing)];
    // SAFETY: each has the type of its namesake, and only this thread loads libraries.
    unsafe { rebind(c"libc.so.6", &functions.concat()) }?;
    let device = chance::RANDOM_DEVICE;
    if imports(library).iter().any(|name| name == device.0) {
        // SAFETY: as above.
        unsafe { rebind(c"libstdc++.so.6", &[device]) }?;
    }
    Ok(())
}
