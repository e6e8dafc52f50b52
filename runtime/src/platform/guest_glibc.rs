//! Hosting a library that was not written for the console, with the GNU C library's loader.

use super::elf::{ENTRY_SIZE, Table};
use super::is_readable;
use libloading::Library;
use std::ffi::{CStr, OsStr, c_char};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Duration;

/// Whether [`rebind`] works here.
pub const REBINDS: bool = true;

fn names(path: &Path, defined: bool) -> Vec<String> {
    let table = Table::read(path);
    let symbols = table.iter().flat_map(Table::symbols);
    (symbols.filter(|symbol| symbol.defined == defined && (symbol.function || !defined)))
        .map(|symbol| String::from_utf8_lossy(symbol.name).into_owned())
        .collect()
}

/// The functions that a library offers, found without running any of it.
pub fn exports(path: &Path) -> Vec<String> {
    names(path, true)
}

/// The symbols that it needs from others.
pub fn imports(path: &Path) -> Vec<String> {
    names(path, false)
}

/// Opens a library so that its own names come before the system's: its `pause` is its own.
///
/// # Safety
/// It runs the library's constructors.
pub unsafe fn open_guest(path: &Path) -> Result<Library, libloading::Error> {
    // If there can be no copy, the loader says what is wrong with the original.
    let path = super::loadable_path(path).unwrap_or_else(|_| path.into());
    let flags = libc::RTLD_LAZY | libc::RTLD_LOCAL | libc::RTLD_DEEPBIND;
    // SAFETY: the caller's promise.
    unsafe { libloading::os::unix::Library::open(Some(path), flags) }.map(Into::into)
}

/// The start of the loader's `struct link_map`.
#[repr(C)]
struct LinkMap {
    base: usize,
    path: *const c_char,
}

/// Makes libraries that are loaded from now on find our functions in place of a system library's.
///
/// It edits this process's copy of that library's symbol table. Unlike a preloaded library or
/// symbols in our binary, that leaves our own calls alone, as they were bound at the start, and it
/// holds for constructors and for a library that was opened with [`open_guest`].
///
/// # Safety
/// Each function has the type of the one that it replaces, and no other thread is loading.
pub unsafe fn rebind(library: &CStr, functions: &[(&str, *const ())]) -> io::Result<()> {
    let mut map: *const LinkMap = std::ptr::null();
    // SAFETY: a system library, which stays loaded, and so does its entry in the loader's list.
    let (base, path) = unsafe {
        let handle = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY);
        if handle.is_null()
            || libc::dlinfo(handle, libc::RTLD_DI_LINKMAP, (&raw mut map).cast()) != 0
        {
            return Err(io::ErrorKind::NotFound.into());
        }
        ((*map).base, Path::new(OsStr::from_bytes(CStr::from_ptr((*map).path).to_bytes())))
    };
    let table = Table::read(path).ok_or(io::ErrorKind::InvalidData)?;
    let wanted: std::collections::BTreeMap<&[u8], usize> =
        functions.iter().map(|&(name, function)| (name.as_bytes(), function as usize)).collect();
    for (place, symbol) in table.symbols().enumerate().filter(|(_, symbol)| symbol.defined) {
        let Some(function) = wanted.get(symbol.name) else { continue };
        let mut entry = symbol.entry.to_vec();
        // A plain function, even where the original is chosen at load time.
        entry[4] = entry[4] & 0xf0 | 2;
        entry[8..16].copy_from_slice(&function.wrapping_sub(base).to_le_bytes());
        // SAFETY: the entry's place in memory, which is checked against the file.
        unsafe { overwrite(base + table.address + place * ENTRY_SIZE, symbol.entry, &entry) }?;
    }
    Ok(())
}

unsafe fn overwrite(address: usize, old: &[u8], new: &[u8]) -> io::Result<()> {
    // SAFETY: the caller passes read-only memory that nobody is using.
    unsafe {
        if !is_readable(address)
            || std::slice::from_raw_parts(address as *const u8, old.len()) != old
        {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let page = libc::sysconf(libc::_SC_PAGESIZE) as usize;
        // A large page may hold code as well as the table.
        let usual = libc::PROT_READ | if page > 4096 { libc::PROT_EXEC } else { 0 };
        let (start, length) = ((address - address % page) as *mut _, address % page + new.len());
        if libc::mprotect(start, length, usual | libc::PROT_WRITE) != 0 {
            return Err(io::Error::last_os_error());
        }
        std::ptr::copy_nonoverlapping(new.as_ptr(), address as *mut u8, new.len());
        libc::mprotect(start, length, usual);
    }
    Ok(())
}

/// The bytes that `malloc` has handed out and not got back.
pub fn heap_in_use() -> u64 {
    // SAFETY: it only reads the allocator's counters.
    let heap = unsafe { libc::mallinfo() };
    u64::from(heap.uordblks as u32) + u64::from(heap.hblkhd as u32)
}

/// Ends this process once it has computed for so long, unless this is called again first.
pub fn limit_computing(most: Duration) {
    let zero = libc::timeval { tv_sec: 0, tv_usec: 0 };
    let it_value =
        libc::timeval { tv_sec: most.as_secs() as _, tv_usec: most.subsec_micros() as _ };
    let timer = libc::itimerval { it_interval: zero, it_value };
    // SAFETY: a valid timer, whose signal ends the process.
    unsafe { libc::syscall(libc::SYS_setitimer, libc::ITIMER_PROF, &raw const timer, 0usize) };
}

/// Whether [`limit_computing`] is what ended a process.
pub fn computed_too_long(status: std::process::ExitStatus) -> bool {
    std::os::unix::process::ExitStatusExt::signal(&status) == Some(libc::SIGPROF)
}
