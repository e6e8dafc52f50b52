//! A library expects its project around it: the folder for its score file, and sometimes the file.

use super::Table;
use std::ffi::{CStr, OsStr, c_char, c_int};
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

/// The library's own folder, and whether files that it reads are made there.
static HOME: OnceLock<(PathBuf, bool)> = OnceLock::new();

pub(super) fn table(home: &Path, make_missing: bool) -> Table {
    HOME.get_or_init(|| (home.into(), make_missing));
    vec![("fopen", fopen as _), ("fopen64", fopen as _), ("open", open as _), ("open64", open as _)]
}

unsafe fn prepare(path: *const c_char, creates: bool) -> Option<()> {
    let (home, make_missing) = HOME.get().filter(|_| !path.is_null())?;
    // SAFETY: the caller's string.
    let path = OsStr::from_bytes(unsafe { CStr::from_ptr(path) }.to_bytes());
    let mut plain = PathBuf::new();
    for part in std::path::absolute(path).ok()?.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part)
        }
    }
    if plain.starts_with(home) && (creates || *make_missing) && !plain.exists() {
        fs::create_dir_all(plain.parent()?).ok()?;
        if !creates {
            fs::write(plain, "0\n").ok()?;
        }
    }
    Some(())
}

unsafe extern "C" fn fopen(path: *const c_char, mode: *const c_char) -> *mut libc::FILE {
    // SAFETY: the caller's strings.
    unsafe {
        prepare(path, mode.cast::<u8>().read() != b'r');
        libc::fopen(path, mode)
    }
}

unsafe extern "C" fn open(path: *const c_char, flags: c_int, mode: libc::mode_t) -> c_int {
    // SAFETY: the caller's string. The mode comes in a register, and is ignored if none was passed.
    unsafe {
        prepare(path, flags & libc::O_CREAT != 0);
        libc::open(path, flags, mode)
    }
}
