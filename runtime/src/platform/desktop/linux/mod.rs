//! X11 wherever there is an X server, Xwayland included, and otherwise Wayland. minifb's X11 window
//! can do more: it has full screen, and a title bar on every desktop.

mod wayland;
mod x11;

use super::keyboard::Keyboard;
use super::window::{Desktop, Monitor, Opening};
use crate::platform::process::poll;
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// Call it at the start of `main`. Only the environment can steer minifb and Xlib, and this leaves
/// that alone once there is a second thread.
pub fn prepare() {
    let is_only_thread = fs::read_dir("/proc/self/task").is_ok_and(|tasks| tasks.count() == 1);
    if is_only_thread && is_set("DISPLAY") {
        // SAFETY: there is no other thread to read the environment.
        unsafe {
            env::set_var(x11::input_method::VARIABLE, x11::input_method::BUILT_IN);
            // minifb takes Wayland wherever it finds it.
            env::remove_var("WAYLAND_DISPLAY");
        }
    }
}

/// Opens the window, or says why there can be none.
pub fn open(
    title: &str,
    keyboard: Keyboard,
    plan: impl FnOnce(Monitor) -> Opening,
) -> Result<Box<dyn Desktop>, String> {
    let sleep = Sleep::new().map_err(|error| error.to_string())?;
    if is_set("WAYLAND_DISPLAY") && !is_set("DISPLAY") {
        Ok(Box::new(wayland::Wayland::open(title, keyboard, sleep, plan)?))
    } else {
        Ok(Box::new(x11::X11::open(title, keyboard, sleep, plan)?))
    }
}

/// A wait for the desktop's connections that another thread can end.
struct Sleep {
    /// A byte that is written to the one ends a wait on the other.
    writer: Arc<UnixStream>,
    reader: UnixStream,
}

impl Sleep {
    fn new() -> io::Result<Self> {
        let (reader, writer) = UnixStream::pair()?;
        reader.set_nonblocking(true)?;
        writer.set_nonblocking(true)?;
        Ok(Self { writer: Arc::new(writer), reader })
    }

    fn waker(&self) -> Box<dyn Fn() + Send> {
        let writer = self.writer.clone();
        Box::new(move || _ = (&*writer).write(&[0]))
    }

    /// Waits for either connection, and returns which can be read.
    fn until_readable(&self, connections: [Option<RawFd>; 2], most: Option<Duration>) -> [bool; 2] {
        let [first, second] = connections.map(|connection| connection.unwrap_or(-1));
        let files = [first, second, self.reader.as_raw_fd()];
        let [first, second, is_woken] = poll(files, libc::POLLIN, most);
        if is_woken {
            let _ = (&self.reader).read(&mut [0; 256]);
        }
        [first, second]
    }
}
