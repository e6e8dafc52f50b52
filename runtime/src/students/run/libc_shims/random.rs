//! Random numbers that follow from the game's seed.

use crate::students::system::{Shim, fail};
use brick_sdk::{Generator, Random};
use parking_lot::Mutex;
use std::ffi::{c_int, c_uint};

static GENERATOR: Mutex<Option<Generator>> = Mutex::new(None);

/// What `std::random_device` draws with.
pub const RANDOM_DEVICE: Shim = ("_ZNSt13random_device9_M_getvalEv", any as _);

pub fn shims(seed: u32) -> Vec<Shim> {
    *GENERATOR.lock() = Some(Generator::new(seed.into()));
    // SAFETY: no other thread draws yet. Many libraries leave this call to their front end.
    unsafe { libc::srand(seed) };
    vec![
        ("arc4random", any as _),
        ("arc4random_uniform", below as _),
        ("getrandom", getrandom as _),
        ("getentropy", getentropy as _),
    ]
}

extern "C" fn below(bound: u32) -> u32 {
    GENERATOR.lock().as_mut().map_or(0, |generator| generator.below(bound.max(1)))
}

extern "C" fn any() -> u32 {
    below(1 << 16) << 16 | below(1 << 16)
}

unsafe extern "C" fn getrandom(bytes: *mut u8, length: usize, _flags: c_uint) -> isize {
    if bytes.is_null() && length > 0 {
        return fail(libc::EFAULT) as isize;
    }
    for place in 0..length {
        // SAFETY: the caller's buffer, of that length.
        unsafe { bytes.add(place).write(below(256) as u8) };
    }
    length as isize
}

unsafe extern "C" fn getentropy(bytes: *mut u8, length: usize) -> c_int {
    // SAFETY: as in `getrandom`.
    if unsafe { getrandom(bytes, length, 0) } < 0 { -1 } else { 0 }
}
