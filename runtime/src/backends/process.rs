//! The console's end of a cartridge's process: it starts it, watches it, and says how it died.

use super::prints::Listener;
use super::wire::{self, Message};
use super::{Prints, child};
use crate::platform;
use brick_core::cartridge::{Backend, OUT_OF_TURN, Reply, Request};
use brick_sdk::host::{Fault, Info, text};
use std::ffi::OsString;
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Arc;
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
    score: u32,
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
        match process.receive().map_err(|fault| fault + " (while loading)")?.or_fault()? {
            Message::Loaded(info) => Ok((process, info.checked()?)),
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
        Ok(Self { child, replies, prints, end: None, call: None, advice: String::new(), score: 0 })
    }

    fn receive(&mut self) -> Result<Message, Fault> {
        loop {
            match wire::receive(&mut self.replies) {
                Ok(Message::Working(now)) => self.score = now,
                Ok(Message::Calling(call)) => {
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

/// A cartridge in a child process, whose crash costs one game at most.
pub(super) struct ChildProcess {
    pub(super) process: Process,
    pub(super) info: Arc<Info>,
}

impl Backend for ChildProcess {
    fn info(&self) -> &Arc<Info> {
        &self.info
    }

    fn call(&mut self, request: Request) -> Result<Reply, Fault> {
        let process = &mut self.process;
        if let Some(fault) = &process.end {
            return Err(fault.clone());
        }
        // If it can't be written to, it is dead, and reading tells how.
        let _ = process.child.stdin.as_mut().map(|requests| wire::send(requests, &request));
        match process.receive()?.or_fault()? {
            Message::Reply(reply) => Ok(reply),
            _ => Err(OUT_OF_TURN.into()),
        }
    }

    fn score(&self) -> u32 {
        self.process.score
    }

    fn has_died(&self) -> bool {
        self.process.end.is_some()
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
