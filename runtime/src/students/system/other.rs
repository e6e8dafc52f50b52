//! Hosting a library on a system without glibc, where it keeps the machine's own clock.
//! See `glibc.rs` for what each function is for.
#![allow(unsafe_code)]

use libloading::Library;
use object::Object;
use std::path::Path;
use std::time::Duration;

pub const CAN_REBIND: bool = false;

pub fn exports(path: &Path) -> Vec<String> {
    let bytes = std::fs::read(path).unwrap_or_default();
    let Ok(file) = object::File::parse(&bytes[..]) else { return Vec::new() };
    let prefix = if cfg!(target_vendor = "apple") { "_" } else { "" };
    let name = |export: object::Export| {
        let name = str::from_utf8(export.name().into_name()?).ok()?;
        name.strip_prefix(prefix).map(String::from)
    };
    file.exports().into_iter().flatten().flatten().filter_map(name).collect()
}

/// # Safety
/// It runs the library's constructors.
pub unsafe fn open_library(path: &Path) -> Result<Library, libloading::Error> {
    // If there can be no copy, the loader says what is wrong with the original.
    let path = crate::platform::loadable_path(path).unwrap_or_else(|_| path.into());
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
