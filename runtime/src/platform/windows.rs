//! Processes and pipes on Windows. See `unix.rs` for what each function is for.

use std::ffi::c_void;
use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, ChildStdout, Command, ExitStatus};
use std::ptr::null_mut;
use std::thread;
use std::time::{Duration, Instant};

const STD_INPUT_HANDLE: u32 = -10i32 as u32;
const STD_OUTPUT_HANDLE: u32 = -11i32 as u32;
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn SetStdHandle(which: u32, handle: RawHandle) -> i32;
    fn PeekNamedPipe(
        pipe: RawHandle,
        buffer: *mut c_void,
        size: u32,
        read: *mut u32,
        waiting: *mut u32,
        left: *mut u32,
    ) -> i32;
}

unsafe extern "C" {
    fn _dup2(to: i32, stream: i32) -> i32;
    fn fflush(stream: *mut c_void) -> i32;
}

pub fn take_stdout() -> io::Result<File> {
    let taken = io::stdout().as_handle().try_clone_to_owned()?;
    // SAFETY: standard error stays open. C and Rust each have their own idea of standard output.
    unsafe {
        _dup2(2, 1);
        SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle());
    }
    Ok(taken.into())
}

pub fn take_stdin() -> io::Result<File> {
    let taken = io::stdin().as_handle().try_clone_to_owned()?;
    let empty = File::open("NUL")?.into_raw_handle();
    // SAFETY: the handle is never closed.
    unsafe { SetStdHandle(STD_INPUT_HANDLE, empty) };
    Ok(taken.into())
}

pub fn flush_c_output() {
    // SAFETY: null means every stream.
    unsafe { fflush(null_mut()) };
}

/// The bytes that wait in a pipe, or `None` once it is closed.
fn waiting(pipe: &impl AsRawHandle) -> Option<u32> {
    let (mut bytes, pipe) = (0, pipe.as_raw_handle());
    // SAFETY: an open handle, and every pointer but one is optional.
    let open = unsafe { PeekNamedPipe(pipe, null_mut(), 0, null_mut(), &mut bytes, null_mut()) };
    (open != 0).then_some(bytes)
}

pub fn readable(pipe: &ChildStdout, most: Duration) -> bool {
    let began = Instant::now();
    while waiting(pipe) == Some(0) {
        match began.elapsed() {
            waited if waited >= most => return false,
            waited if waited < Duration::from_millis(1) => thread::yield_now(),
            _ => thread::sleep(Duration::from_millis(1)),
        }
    }
    true
}

pub fn set_apart(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

pub fn kill(child: &mut Child) {
    let _ = child.kill();
}

pub fn end_with(pipe: &File, grace: Duration) -> io::Result<()> {
    let pipe = pipe.try_clone()?;
    let watch = move || {
        while waiting(&pipe).is_some() {
            thread::sleep(Duration::from_secs(1));
        }
        thread::sleep(grace);
        std::process::abort();
    };
    thread::Builder::new().spawn(watch).map(drop)
}

/// There is no limit here; the watchdog still ends a cartridge that doesn't answer.
pub fn limit_memory(_bytes: u64) {}

pub fn describe_exit(status: ExitStatus) -> String {
    format!("ended with {status}")
}

/// Ctrl-C ends the console at once here, and the last autosave stands.
pub fn on_quit_signal(_quit: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub fn survive_file_size_limit() {}

pub fn is_readable(address: usize) -> bool {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn IsBadReadPtr(address: usize, length: usize) -> i32;
    }
    // SAFETY: it takes any address.
    unsafe { IsBadReadPtr(address, 1) == 0 }
}

/// Windows has no job control.
pub fn on_stop_signal(_step: impl FnMut(bool) + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub fn stop_job() {}
