//! Processes, pipes and the console window on Windows. See `unix.rs` for what each function is for.

use std::ffi::c_void;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, ChildStdout, Command, ExitStatus};
use std::ptr::null_mut;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};
use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_BUFFER_OVERRUN,
    STATUS_STACK_OVERFLOW, TRUE,
};
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::System::Console::{
    CTRL_CLOSE_EVENT, FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetConsoleCtrlHandler, SetStdHandle,
};
use windows_sys::Win32::System::Diagnostics::Debug::{
    EXCEPTION_EXECUTE_HANDLER, EXCEPTION_POINTERS, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX,
    SetErrorMode, SetUnhandledExceptionFilter,
};
use windows_sys::Win32::System::Memory::IsBadReadPtr;
use windows_sys::Win32::System::Pipes::PeekNamedPipe;
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, DETACHED_PROCESS};

static HAS_LEFT_CONSOLE: AtomicBool = AtomicBool::new(false);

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
    // The child of a process with no console window would otherwise get one of its own.
    let detached = if HAS_LEFT_CONSOLE.load(Ordering::Relaxed) { DETACHED_PROCESS } else { 0 };
    command.creation_flags(CREATE_NEW_PROCESS_GROUP | detached);
}

/// Closes the console window that Windows opens for a double click. One that we share with a shell
/// stays, for our messages.
pub(super) fn leave_unshared_console() {
    let mut processes = [0; 2];
    // SAFETY: the list has room for two.
    if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) } != 1 {
        return;
    }
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
        // SAFETY: null means no stream. The old handle's number may soon be some file's.
        unsafe { SetStdHandle(stream, null_mut()) };
    }
    // SAFETY: it takes nothing.
    unsafe { FreeConsole() };
    HAS_LEFT_CONSOLE.store(true, Ordering::Relaxed);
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
        std::process::exit(1);
    };
    thread::Builder::new().spawn(watch).map(drop)
}

/// There is no limit here; the watchdog still ends a cartridge that doesn't answer.
pub fn limit_memory(_bytes: u64) {}

pub fn crash_quietly() {
    /// With this answer the process ends, and the exception's code is its exit status.
    extern "system" fn end_process(_: *const EXCEPTION_POINTERS) -> i32 {
        EXCEPTION_EXECUTE_HANDLER
    }
    // SAFETY: flags, and a filter that lives for good.
    unsafe {
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        SetUnhandledExceptionFilter(Some(end_process));
    }
}

pub fn describe_exit(status: ExitStatus) -> String {
    match status.code().unwrap_or_default() {
        STATUS_ACCESS_VIOLATION => "crashed with an access violation (a bad pointer)".into(),
        STATUS_STACK_OVERFLOW => "crashed with a stack overflow".into(),
        STATUS_INTEGER_DIVIDE_BY_ZERO => "crashed with a division by zero".into(),
        STATUS_STACK_BUFFER_OVERRUN => "crashed (it aborted)".into(),
        // The code of every exception begins so.
        code if code as u32 >> 28 == 0xc => format!("crashed with the exception {code:#x}"),
        code => format!("called exit({code})"),
    }
}

/// Ctrl-C, Ctrl-Break and closing the console window all count as Unix's `SIGINT`.
pub fn on_quit_signal(quit: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    const SIGINT: i32 = 2;
    type Quit = Box<dyn FnMut(i32) + Send>;
    static LISTENERS: Mutex<Vec<Quit>> = Mutex::new(Vec::new());

    /// Windows calls it on a thread of its own.
    extern "system" fn handler(event: u32) -> i32 {
        if let Ok(mut listeners) = LISTENERS.lock() {
            for quit in listeners.iter_mut() {
                quit(SIGINT);
            }
        }
        if event == CTRL_CLOSE_EVENT {
            // The process is ended when this returns, or after five seconds.
            thread::sleep(Duration::from_secs(5));
        }
        TRUE
    }

    LISTENERS.lock().map_err(|_| io::ErrorKind::Other)?.push(Box::new(quit));
    // SAFETY: the handler lives for good.
    match unsafe { SetConsoleCtrlHandler(Some(handler), TRUE) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

pub fn sharpen_timers() {
    // SAFETY: it takes a number, and holds until the process ends.
    unsafe { timeBeginPeriod(1) };
}

pub fn survive_file_size_limit() {}

pub fn is_readable(address: usize) -> bool {
    // SAFETY: it takes any address.
    unsafe { IsBadReadPtr(address as *const c_void, 1) == 0 }
}

/// Windows has no job control.
pub fn on_stop_signal(_step: impl FnMut(bool) + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub fn stop_job() {}
