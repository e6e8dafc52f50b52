//! What a cartridge prints: passed on at a bounded rate, and remembered for its epitaph.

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
    Call(Arc<Reader>),
    Nowhere,
}

type Reader = dyn Fn(&[u8]) + Send + Sync;

impl Prints {
    fn write(&self, bytes: &[u8]) {
        let _ = match self {
            Self::Stderr => io::stderr().write_all(bytes),
            Self::File(file) => (&**file).write_all(bytes),
            Self::Call(call) => return call(bytes),
            Self::Nowhere => Ok(()),
        };
    }
}

pub(super) struct Listener {
    /// Gets the last bytes when the pipe closes.
    closed: Receiver<Vec<u8>>,
    tail: Option<Vec<u8>>,
}

impl Listener {
    pub(super) fn start(pipe: ChildStderr, to: Prints) -> io::Result<Self> {
        let (done, closed) = mpsc::channel();
        let listen = move || drop(done.send(pass_on(pipe, &to)));
        thread::Builder::new().name("prints".into()).spawn(listen)?;
        Ok(Self { closed, tail: None })
    }

    /// Waits until the process has ended and all is passed on, but not for long.
    pub(super) fn wait(&mut self, most: Duration) {
        self.tail = self.tail.take().or_else(|| self.closed.recv_timeout(most).ok());
    }

    /// The end of a sentence that quotes the last two lines, where an abort gives its reason.
    pub(super) fn finish(&mut self) -> String {
        self.wait(Duration::from_millis(100));
        let tail = String::from_utf8_lossy(self.tail.as_deref().unwrap_or_default());
        let telling = |line: &&str| !line.trim().is_empty() && !line.starts_with("note: run with");
        let lines: Vec<&str> = tail.lines().filter(telling).collect();
        match text::clean_line(&lines[lines.len().saturating_sub(2)..].join(" / ")) {
            words if words.is_empty() => words,
            words => format!(" after printing: {}", text::cut(&words, 200)),
        }
    }
}

fn pass_on(mut pipe: ChildStderr, to: &Prints) -> Vec<u8> {
    let (mut tail, mut buffer) = (Vec::new(), [0; 8192]);
    let (mut second, mut passed) = (Instant::now(), 0);
    loop {
        let bytes = match pipe.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return tail,
            Ok(length) => &buffer[..length],
        };
        if second.elapsed() >= Duration::from_secs(1) {
            (second, passed) = (Instant::now(), 0);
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
