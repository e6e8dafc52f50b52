//! Hosting a library that was not written for the console, with the GNU C library's loader.
#![allow(unsafe_code)]

use anyhow::{Context, Result, ensure};
use libloading::Library;
use object::read::elf::ElfFile64;
use object::{NativeEndian, Object, ObjectSection, ObjectSymbol, ReadCache, bytes_of};
use region::Protection;
use std::ffi::{CStr, CString, OsStr, c_int};
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Duration;

pub const CAN_REBIND: bool = true;

/// The name of a system's function, and ours that replaces it.
pub type Shim = (&'static str, *const ());

/// Opens a library so that its own names come before the system's: its `pause` is its own.
///
/// # Safety
/// It runs the library's constructors.
pub unsafe fn open_library(path: &Path) -> Result<Library, libloading::Error> {
    let flags = libc::RTLD_LAZY | libc::RTLD_LOCAL | libc::RTLD_DEEPBIND;
    // SAFETY: the caller's promise.
    unsafe { libloading::os::unix::Library::open(Some(path), flags) }.map(Into::into)
}

/// Makes libraries that are loaded from now on find our functions in place of a system library's.
///
/// It edits this process's copy of that library's symbol table. Unlike a preloaded library or
/// symbols in our binary, that leaves our own calls alone, as they were bound at the start, and it
/// holds for constructors and for a library that was opened with [`open_library`].
///
/// # Safety
/// Each function has the type of the one that it replaces, and no other thread is loading. The
/// first must lie in the library itself, as `time` doesn't.
pub unsafe fn rebind(library: &CStr, shims: &[Shim]) -> Result<()> {
    // SAFETY: a system library, which stays loaded, and so does the loader's record of it.
    let (base, path) = unsafe {
        let handle = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY);
        // The loader tells where a library is by the address of any function in it.
        let function = libc::dlsym(handle, CString::new(shims[0].0)?.as_ptr());
        let mut found: libc::Dl_info = std::mem::zeroed();
        ensure!(!handle.is_null() && libc::dladdr(function, &mut found) != 0, "it isn't loaded");
        (found.dli_fbase as usize, OsStr::from_bytes(CStr::from_ptr(found.dli_fname).to_bytes()))
    };
    let file = ReadCache::new(File::open(path)?);
    let file = ElfFile64::<NativeEndian, _>::parse(&file)?;
    let table = file.section_by_name(".dynsym").context("it has no symbols")?;
    let (start, size) = ((base + table.address() as usize) as *mut u8, table.size() as usize);
    let writable = region::query(start)?.protection() | Protection::WRITE;
    // SAFETY: it only allows more, and until the end of this function.
    let _old = unsafe { region::protect_with_handle(start, size, writable) }?;
    // SAFETY: it is all mapped, and only the loader reads it.
    let loaded = unsafe { std::slice::from_raw_parts_mut(start, size) };
    ensure!(table.data()? == loaded, "{} has changed since it was loaded", path.display());
    for symbol in file.dynamic_symbols().filter(|symbol| !symbol.is_undefined()) {
        let name = symbol.name().unwrap_or_default();
        let Some(&(_, function)) = shims.iter().find(|shim| shim.0 == name) else { continue };
        let mut entry = *symbol.elf_symbol();
        // A plain function, even where the original is chosen at load time.
        entry.set_st_info(entry.st_bind(), object::elf::STT_FUNC);
        entry.st_value.set(NativeEndian, (function as usize).wrapping_sub(base) as u64);
        let entry = bytes_of(&entry);
        loaded[symbol.index().0 * entry.len()..][..entry.len()].copy_from_slice(entry);
    }
    Ok(())
}

/// Fails as a function of the C library does.
pub fn fail(error: c_int) -> c_int {
    // SAFETY: this thread's own `errno`.
    unsafe { *libc::__errno_location() = error };
    -1
}

/// The bytes that `malloc` has handed out and not got back.
pub fn heap_in_use() -> u64 {
    // SAFETY: it only reads the allocator's counters.
    let heap = unsafe { libc::mallinfo() };
    u64::from(heap.uordblks as u32) + u64::from(heap.hblkhd as u32)
}

/// Ends this process once it has computed for so long, unless this is called again first.
pub fn limit_cpu_time(most: Duration) {
    let zero = libc::timeval { tv_sec: 0, tv_usec: 0 };
    let it_value =
        libc::timeval { tv_sec: most.as_secs() as _, tv_usec: most.subsec_micros() as _ };
    let timer = libc::itimerval { it_interval: zero, it_value };
    // SAFETY: a valid timer, whose signal ends the process.
    unsafe { libc::syscall(libc::SYS_setitimer, libc::ITIMER_PROF, &raw const timer, 0usize) };
}

/// Whether [`limit_cpu_time`] is what ended a process.
pub fn ran_out_of_cpu_time(status: std::process::ExitStatus) -> bool {
    std::os::unix::process::ExitStatusExt::signal(&status) == Some(libc::SIGPROF)
}
