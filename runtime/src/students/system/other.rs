//! Hosting a library on a system without glibc, where it keeps the machine's own clock.
//! See `glibc.rs` for what each function is for.
#![allow(unsafe_code)]

use libloading::Library;
use std::path::Path;
use std::time::Duration;

pub const CAN_REBIND: bool = false;

/// # Safety
/// It runs the library's constructors.
pub unsafe fn open_library(path: &Path) -> Result<Library, libloading::Error> {
    // SAFETY: the caller's promise.
    unsafe { Library::new(path) }
}

pub fn heap_in_use() -> u64 {
    0
}

pub fn limit_cpu_time(_most: Duration) {}

pub fn ran_out_of_cpu_time(_status: std::process::ExitStatus) -> bool {
    false
}
