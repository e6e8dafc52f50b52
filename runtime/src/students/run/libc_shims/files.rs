//! A library expects its project around it: the folder for its score file, and sometimes the file.

use crate::students::launch;
use crate::students::system::Shim;
use std::ffi::{CStr, CString, OsStr, c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs, ptr};

struct OwnFolder {
    /// The only place where anything is made.
    home: PathBuf,
    /// Whether a file that the library reads is made if it is missing.
    make_missing: bool,
    environment: Vec<(&'static str, Option<CString>)>,
}

static FOLDER: OnceLock<OwnFolder> = OnceLock::new();

pub fn shims(home: &Path, make_missing: bool) -> Vec<Shim> {
    let c_string = |path: PathBuf| CString::new(path.as_os_str().as_bytes()).ok();
    let variables = launch::environment(home).into_iter();
    let environment = variables.map(|(name, value)| (name, value.and_then(c_string))).collect();
    FOLDER.get_or_init(|| OwnFolder { home: home.into(), make_missing, environment });
    let mut shims: Vec<Shim> = vec![("fopen", fopen as _), ("fopen64", fopen as _)];
    shims.extend([("open", open as _), ("open64", open as _)]);
    // A child is started with the library's environment. The console's own can't be changed
    // safely while threads run, so there the library is given other answers.
    if env::var_os("HOME").is_none_or(|current| current != home) {
        shims.extend([("getenv", getenv as _), ("secure_getenv", getenv as _)]);
    }
    shims
}

/// # Safety
/// It is null, or a C string that outlives the result.
unsafe fn bytes<'a>(string: *const c_char) -> &'a [u8] {
    // SAFETY: the caller's promise.
    if string.is_null() { &[] } else { unsafe { CStr::from_ptr(string) }.to_bytes() }
}

/// Makes what is missing for a file in the library's folder to be opened.
fn prepare(path: &[u8], creates: bool) -> Option<()> {
    let folder = FOLDER.get()?;
    let normal = path_clean::clean(std::path::absolute(OsStr::from_bytes(path)).ok()?);
    if normal.starts_with(&folder.home) && (creates || folder.make_missing) && !normal.exists() {
        fs::create_dir_all(normal.parent()?).ok()?;
        if !creates {
            fs::write(normal, "0\n").ok()?;
        }
    }
    Some(())
}

unsafe extern "C" fn fopen(path: *const c_char, mode: *const c_char) -> *mut libc::FILE {
    // SAFETY: the caller's strings.
    unsafe {
        prepare(bytes(path), !bytes(mode).starts_with(b"r"));
        libc::fopen(path, mode)
    }
}

unsafe extern "C" fn open(path: *const c_char, flags: c_int, mode: libc::mode_t) -> c_int {
    // SAFETY: the caller's string. The mode comes in a register, and is ignored if none was passed.
    unsafe {
        prepare(bytes(path), flags & libc::O_CREAT != 0);
        libc::open(path, flags, mode)
    }
}

unsafe extern "C" fn getenv(name: *const c_char) -> *const c_char {
    // SAFETY: the caller's string.
    let wanted = unsafe { bytes(name) };
    let mut own = FOLDER.get().into_iter().flat_map(|folder| &folder.environment);
    match own.find(|(name, _)| name.as_bytes() == wanted) {
        Some((_, value)) => value.as_deref().map_or(ptr::null(), CStr::as_ptr),
        // SAFETY: as above.
        None => unsafe { libc::getenv(name) },
    }
}
