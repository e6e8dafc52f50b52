//! The console's end of a cartridge's process: it starts it, watches it, and says how it died.

use super::prints::Listener;
use super::wire::{self, Reply, Request};
use super::{Link, OUT_OF_TURN, Prints, child};
use crate::platform;
use brick_sdk::host::{Fault, Info, text};
use std::ffi::OsString;
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

/// A cartridge that is silent for this long is taken to hang.
const PATIENCE: Duration = Duration::from_millis(1500);
/// The wait is cut up so that time in which we were stopped too hardly counts.
const SLICES: u32 = 15;

pub(super) struct Process {
    child: Child,
    replies: BufReader<Watched>,
    prints: Listener,
    /// Why it is gone, once it is.
    end: Option<Fault>,
    /// The call that it last said it was making, and what to add to a crash in one.
    call: Option<String>,
    pub(super) advice: String,
}

/// A pipe that fails with `TimedOut` where it would block for too long.
pub(super) struct Watched {
    pub(super) pipe: ChildStdout,
    pub(super) patience: Duration,
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let answered = (0..SLICES).any(|_| platform::readable(&self.pipe, self.patience / SLICES));
        if answered { self.pipe.read(buffer) } else { Err(ErrorKind::TimedOut.into()) }
    }
}

impl Process {
    pub(super) fn start(arguments: &[OsString], prints: &Prints) -> Result<(Self, Info), Fault> {
        let mut process = Self::spawn(arguments, prints)
            .map_err(|error| format!("could not be given a process: {error}"))?;
        match process.receive(&mut 0).map_err(|fault| fault + " (while loading)")?.or_fault()? {
            Reply::Loaded(info) => Ok((process, info.checked()?)),
            _ => Err(OUT_OF_TURN.into()),
        }
    }

    fn spawn(arguments: &[OsString], prints: &Prints) -> io::Result<Self> {
        let mut command = Command::new(own_binary()?);
        command.arg(child::COMMAND).args(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        platform::set_apart(&mut command);
        let mut child = command.spawn()?;
        let pipes = child.stdout.take().zip(child.stderr.take());
        let (replies, printed) = pipes.ok_or(ErrorKind::BrokenPipe)?;
        let prints = Listener::start(printed, prints.clone())?;
        let replies = BufReader::new(Watched { pipe: replies, patience: PATIENCE });
        Ok(Self { child, replies, prints, end: None, call: None, advice: String::new() })
    }

    fn receive(&mut self, score: &mut u32) -> Result<Reply, Fault> {
        loop {
            match wire::receive(&mut self.replies) {
                Ok(Reply::Working(now)) => *score = now,
                Ok(Reply::Calling(call)) => {
                    self.call = Some(text::clean_line(text::cut(&call, 200)))
                }
                Ok(reply) => return Ok(reply),
                Err(error) => return Err(self.bury(error.kind())),
            }
        }
    }

    /// Makes sure that it is dead, and says why.
    fn bury(&mut self, error: ErrorKind) -> Fault {
        platform::kill(&mut self.child);
        let status = self.child.wait();
        let last_words = self.prints.finish();
        let call = self.call.as_ref().map(|call| format!(" {call}")).unwrap_or_default();
        let mut fault = match (error, status) {
            (ErrorKind::TimedOut, _) => {
                format!("stopped answering for {PATIENCE:?}{call}, as in an endless loop")
            }
            (ErrorKind::InvalidData, _) => "sent the console nonsense".into(),
            (_, Ok(status)) => platform::describe_exit(status) + &call + &last_words,
            (_, Err(error)) => format!("is gone: {error}"),
        };
        if self.call.is_some() {
            fault += &format!("\n{}", self.advice);
        }
        self.end.insert(fault).clone()
    }
}

/// On Linux the link still works after the file has been replaced by an upgrade.
pub(super) fn own_binary() -> io::Result<PathBuf> {
    let path = std::env::current_exe()?;
    Ok(if path.exists() { path } else { "/proc/self/exe".into() })
}

impl Link for Process {
    fn call(&mut self, request: Request, score: &mut u32) -> Result<Reply, Fault> {
        if let Some(fault) = &self.end {
            return Err(fault.clone());
        }
        // If it can't be written to, it is dead, and reading tells how.
        let _ = self.child.stdin.as_mut().map(|requests| wire::send(requests, &request));
        self.receive(score)
    }
}

impl Drop for Process {
    /// Hangs up, and gives it a moment to end its game in good order.
    fn drop(&mut self) {
        if self.end.is_none() {
            self.child.stdin = None;
            self.prints.wait(child::GRACE);
            self.bury(ErrorKind::UnexpectedEof);
        }
    }
}
