//! A path by which the system's loader will take a library.

use std::io;
use std::path::{Path, PathBuf};

/// The same path, unless Linux's loader would refuse or misread it: on a `noexec` file system, or
/// with a `$` in it, as in `$ORIGIN`, which the loader expands. Then it leads to a copy in memory,
/// and holds for this process only.
pub fn loadable_path(path: &Path) -> io::Result<PathBuf> {
    #[cfg(target_os = "linux")]
    if linux::needs_copy(path) {
        return linux::copy_in_memory(path);
    }
    Ok(path.into())
}

#[cfg(target_os = "linux")]
mod linux {
    use std::collections::BTreeMap;
    use std::collections::btree_map::Entry;
    use std::ffi::CString;
    use std::fs::{self, File};
    use std::io;
    use std::mem::MaybeUninit;
    use std::os::fd::{AsRawFd, FromRawFd};
    use std::os::unix::ffi::OsStrExt;
    use std::path::{Path, PathBuf};
    use std::sync::{Mutex, PoisonError};
    use std::time::SystemTime;

    /// The copy of each file, by its path and when it was written. None is ever closed: the loader
    /// knows a library by its path, and would take the next file with that number for this one.
    static COPIES: Mutex<BTreeMap<(PathBuf, SystemTime), File>> = Mutex::new(BTreeMap::new());

    pub(super) fn needs_copy(path: &Path) -> bool {
        path.as_os_str().as_bytes().contains(&b'$') || is_noexec(path)
    }

    fn is_noexec(path: &Path) -> bool {
        let Ok(path) = CString::new(path.as_os_str().as_bytes()) else { return false };
        let mut status = MaybeUninit::uninit();
        // SAFETY: a C string, and room for a status that is read only if the call has filled it.
        unsafe {
            libc::statvfs(path.as_ptr(), status.as_mut_ptr()) == 0
                && status.assume_init().f_flag & libc::ST_NOEXEC != 0
        }
    }

    pub(super) fn copy_in_memory(path: &Path) -> io::Result<PathBuf> {
        let mut original = File::open(path)?;
        let written = original.metadata()?.modified()?;
        let mut copies = COPIES.lock().unwrap_or_else(PoisonError::into_inner);
        let number = match copies.entry((path.into(), written)) {
            Entry::Occupied(known) => known.get().as_raw_fd(),
            Entry::Vacant(place) => {
                let mut copy = memory_file()?;
                io::copy(&mut original, &mut copy)?;
                place.insert(copy).as_raw_fd()
            }
        };
        // With our process id in place of `self`, a debugger can open it too.
        Ok(fs::canonicalize("/proc/self/fd")?.join(number.to_string()))
    }

    fn memory_file() -> io::Result<File> {
        // SAFETY: the name is a C string.
        let number = unsafe { libc::memfd_create(c"cartridge".as_ptr(), libc::MFD_CLOEXEC) };
        if number < 0 {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: it was just opened, and nothing else owns it.
        Ok(unsafe { File::from_raw_fd(number) })
    }
}
