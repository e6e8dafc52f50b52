//! What a cartridge prints: passed on at a bounded rate, and quoted in the report of its crash.

use brick_sdk::host::text;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ChildStderr;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// Beyond this many bytes in a second, prints are dropped.
const RATE: usize = 64 * 1024;
const TAIL: usize = 512;

/// Where a cartridge's standard output and error go.
#[derive(Clone)]
pub enum Prints {
    Stderr,
    File(Arc<File>),
    Call(Arc<Callback>),
    Nowhere,
}

type Callback = dyn Fn(&[u8]) + Send + Sync;

impl Prints {
    pub(super) fn write(&self, bytes: &[u8]) {
        let _ = match self {
            Self::Stderr => io::stderr().write_all(bytes),
            Self::File(file) => (&**file).write_all(bytes),
            Self::Call(call) => return call(bytes),
            Self::Nowhere => Ok(()),
        };
    }
}

pub(super) struct Forwarder {
    /// Gets the last bytes when the pipe closes.
    closed: Receiver<Vec<u8>>,
    tail: Vec<u8>,
}

impl Forwarder {
    pub(super) fn start(pipe: ChildStderr, to: Prints) -> io::Result<Self> {
        let (done, closed) = mpsc::channel();
        thread::Builder::new()
            .name("prints".into())
            .spawn(move || done.send(forward(pipe, &to)))?;
        Ok(Self { closed, tail: Vec::new() })
    }

    /// Waits until the process has ended and all is passed on, but not for long.
    pub(super) fn wait(&mut self, most: Duration) {
        if let Ok(tail) = self.closed.recv_timeout(most) {
            self.tail = tail;
        }
    }

    /// The end of a sentence that quotes the last two lines, where an abort gives its reason.
    pub(super) fn last_words(&mut self) -> String {
        self.wait(Duration::from_millis(100));
        let tail = String::from_utf8_lossy(&self.tail);
        let matters = |line: &&str| !line.trim().is_empty() && !line.starts_with("note: run with");
        let lines: Vec<&str> = tail.lines().filter(matters).collect();
        match text::clean_line(&lines[lines.len().saturating_sub(2)..].join(" / ")) {
            words if words.is_empty() => words,
            words => format!(" after printing: {}", text::cut(&words, 200)),
        }
    }
}

fn forward(mut pipe: ChildStderr, to: &Prints) -> Vec<u8> {
    let mut tail = Vec::new();
    let mut buffer = [0; 8192];
    let mut second = Instant::now();
    let mut passed = 0;
    loop {
        let bytes = match pipe.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return tail,
            Ok(length) => &buffer[..length],
        };
        if second.elapsed() >= Duration::from_secs(1) {
            second = Instant::now();
            passed = 0;
        }
        if passed < RATE {
            passed += bytes.len();
            to.write(bytes);
            if passed >= RATE {
                to.write(b"\n[the cartridge prints too fast; some is left out]\n");
            }
        }
        tail.extend_from_slice(bytes);
        tail.drain(..tail.len().saturating_sub(TAIL));
    }
}
