//! Processes, pipes and signals on Unix.

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStdout, Command, ExitStatus};
use std::thread;
use std::time::Duration;

/// Moves standard output to a file of our own, so that whatever is printed goes to standard error.
pub fn take_stdout() -> io::Result<File> {
    let taken = io::stdout().as_fd().try_clone_to_owned()?;
    redirect(libc::STDERR_FILENO, libc::STDOUT_FILENO).map(|()| taken.into())
}

/// Moves standard input to a file of our own, and leaves an empty one in its place.
pub fn take_stdin() -> io::Result<File> {
    let taken = io::stdin().as_fd().try_clone_to_owned()?;
    redirect(File::open("/dev/null")?.as_raw_fd(), libc::STDIN_FILENO).map(|()| taken.into())
}

fn redirect(to: RawFd, stream: RawFd) -> io::Result<()> {
    // SAFETY: both are open, and a standard stream stays open.
    if unsafe { libc::dup2(to, stream) } < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Sends on what C code has printed, which would otherwise wait in a buffer.
pub fn flush_c_output() {
    // SAFETY: null means every stream.
    unsafe { libc::fflush(std::ptr::null_mut()) };
}

/// Waits until one of the files has one of `events`, has been closed, or the time is up. Returns
/// which of them are so. A negative number stands for no file.
pub(super) fn poll<const N: usize>(
    files: [RawFd; N],
    events: i16,
    most: Option<Duration>,
) -> [bool; N] {
    let mut files = files.map(|fd| libc::pollfd { fd, events, revents: 0 });
    let millis = most.map_or(-1, |most| most.as_micros().div_ceil(1000).min(1 << 30) as i32);
    // SAFETY: the array has `N` entries.
    unsafe { libc::poll(files.as_mut_ptr(), N as libc::nfds_t, millis) };
    files.map(|file| file.revents != 0)
}

/// Waits until reading the pipe would not block. False if the time is up first.
pub fn readable(pipe: &ChildStdout, most: Duration) -> bool {
    poll([pipe.as_raw_fd()], libc::POLLIN, Some(most)) == [true]
}

/// Gives a child a process group, so that Ctrl-C passes it by and [`kill`] reaches its children.
pub fn set_apart(command: &mut Command) {
    command.process_group(0);
}

/// Kills a child that was [`set_apart`] and has not been waited for, and all that it started.
pub fn kill(child: &mut Child) {
    // SAFETY: the group is the child's: its id can't be reused until we have waited for it.
    unsafe { libc::killpg(child.id() as libc::pid_t, libc::SIGKILL) };
    let _ = child.kill();
}

/// Ends this process's group `grace` after the pipe's other end closes, whatever it is doing.
pub fn end_with(pipe: &File, grace: Duration) -> io::Result<()> {
    let pipe = pipe.try_clone()?;
    let watch = move || {
        while poll([pipe.as_raw_fd()], libc::POLLHUP, None) == [false] {}
        thread::sleep(grace);
        // SAFETY: a group with our id exists only if we lead it.
        unsafe {
            libc::killpg(libc::getpid(), libc::SIGKILL);
            libc::_exit(1);
        }
    };
    thread::Builder::new().name("lifeline".into()).spawn(watch).map(drop)
}

/// Makes allocations fail beyond so many bytes.
pub fn limit_memory(bytes: u64) {
    let most = bytes as libc::rlim_t;
    // SAFETY: a valid limit. If it is refused, a lower one is in force already.
    unsafe { libc::setrlimit(libc::RLIMIT_DATA, &libc::rlimit { rlim_cur: most, rlim_max: most }) };
}

/// Makes a crash end this process at once, with no core file or dialog.
pub fn crash_quietly() {
    // SAFETY: a valid limit.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
}

/// How a process ended, as the end of a sentence about it.
pub fn describe_exit(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return format!("called exit({})", status.code().unwrap_or_default());
    };
    let meaning = match signal {
        libc::SIGSEGV | libc::SIGBUS => " (a bad pointer, a stack overflow, or no memory left)",
        libc::SIGABRT => " (it aborted)",
        libc::SIGFPE => " (a division by zero)",
        libc::SIGKILL => " (killed from outside, or out of memory)",
        _ => "",
    };
    match signal_hook::low_level::signal_name(signal) {
        Some(name) => format!("crashed with {name}{meaning}"),
        None => format!("crashed with signal {signal}"),
    }
}

/// Calls `quit` with the signal's number, on another thread, when the process is asked to end.
pub fn on_quit_signal(mut quit: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    let watch = move || signals.forever().for_each(&mut quit);
    thread::Builder::new().name("signals".into()).spawn(watch).map(drop)
}

/// Makes sleeps end within a millisecond. Windows's usual 15.6 ms is almost a tick.
pub fn sharpen_timers() {}

/// Makes a write beyond `ulimit -f` fail, as on a full disk, where it would end the process.
pub fn survive_file_size_limit() {
    // SAFETY: ignoring a signal runs no code.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

/// Whether reading this byte would not crash. The kernel tries it for us, by copying it to a pipe.
pub fn is_readable(address: usize) -> bool {
    static PIPE: std::sync::OnceLock<io::Result<(io::PipeReader, io::PipeWriter)>> =
        std::sync::OnceLock::new();
    let Ok((from, to)) = PIPE.get_or_init(io::pipe) else { return false };
    // SAFETY: a bad address makes the call fail.
    let copied = unsafe { libc::write(to.as_raw_fd(), address as *const _, 1) } == 1;
    copied && io::Read::read_exact(&mut &*from, &mut [0]).is_ok()
}

/// Calls `step` with true just before the process is stopped, as by Ctrl-Z, and with false when it
/// goes on.
pub fn on_stop_signal(mut step: impl FnMut(bool) + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGTSTP])?;
    let watch = move || {
        for signal in signals.forever() {
            step(true);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            step(false);
        }
    };
    thread::Builder::new().name("stops".into()).spawn(watch).map(drop)
}

/// Does what Ctrl-Z does when the terminal is not in raw mode.
pub fn stop_job() {
    // SAFETY: it only sends a signal, to our own process group.
    unsafe { libc::kill(0, SIGTSTP) };
}
