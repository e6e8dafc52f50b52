//! Hosting a library where its loader is a stranger to us: it keeps the machine's own clock.
//! See `guest_glibc.rs` for what each function is for.

use libloading::Library;
use std::path::Path;
use std::time::Duration;

pub const REBINDS: bool = false;

/// Every word in the file that could be a symbol. Loading tells which of them are.
pub fn exports(path: &Path) -> Vec<String> {
    let bytes = std::fs::read(path).unwrap_or_default();
    let is_word = |word: &&[u8]| word.iter().all(|&b| b.is_ascii_alphanumeric() || b == b'_');
    let prefix: &[u8] = if cfg!(target_vendor = "apple") { b"_" } else { b"" };
    (bytes.split(|&byte| byte == 0).filter(|word| word.len() > 3).filter(is_word))
        .filter_map(|word| String::from_utf8(word.strip_prefix(prefix)?.to_vec()).ok())
        .collect()
}

/// # Safety
/// It runs the library's constructors.
pub unsafe fn open_guest(path: &Path) -> Result<Library, libloading::Error> {
    // If there can be no copy, the loader says what is wrong with the original.
    let path = super::loadable_path(path).unwrap_or_else(|_| path.into());
    // SAFETY: the caller's promise.
    unsafe { Library::new(path) }
}

pub fn heap_in_use() -> u64 {
    0
}

pub fn limit_computing(_most: Duration) {}

pub fn computed_too_long(_status: std::process::ExitStatus) -> bool {
    false
}
