//! The console's end of a cartridge's process: it starts it, watches it, and says how it died.

use super::child;
use super::prints::{Forwarder, Prints};
use super::wire::{self, Message};
use crate::platform;
use brick_core::cartridge::{Backend, OUT_OF_TURN, Reply, Request};
use brick_sdk::host::{Fault, Info, text};
use std::io::{self, BufReader, ErrorKind, Read};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

/// A cartridge that is silent for this long is taken to hang.
const TIMEOUT: Duration = Duration::from_millis(1500);

/// This binary with a hidden subcommand, in a process group of its own, with pipes to and from it.
pub fn own_command(subcommand: &str) -> Command {
    // On Linux the link still works after the file has been replaced by an upgrade.
    let binary = std::env::current_exe().ok().filter(|path| path.exists());
    let mut command = Command::new(binary.unwrap_or_else(|| "/proc/self/exe".into()));
    command.arg(subcommand).stdin(Stdio::piped()).stdout(Stdio::piped());
    platform::set_apart(&mut command);
    command
}

/// A pipe that fails with `TimedOut` where it would block for too long.
pub struct TimedPipe {
    pub pipe: ChildStdout,
    pub timeout: Duration,
}

impl Read for TimedPipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // If the console is suspended meanwhile, that uses up one slice and not the whole wait.
        const SLICES: u32 = 15;
        let ready = (0..SLICES).any(|_| platform::readable(&self.pipe, self.timeout / SLICES));
        if ready { self.pipe.read(buffer) } else { Err(ErrorKind::TimedOut.into()) }
    }
}

/// A cartridge in a child process, whose crash costs one game at most.
pub struct ChildProcess {
    child: Child,
    replies: BufReader<TimedPipe>,
    prints: Forwarder,
    /// `None` only until the child's first message, which `start` waits for.
    info: Option<Arc<Info>>,
    score: u32,
    /// The call that it last announced.
    call: Option<String>,
    /// What follows the report of a death in an announced call.
    advice: String,
    death: Option<Fault>,
}

impl ChildProcess {
    /// Runs an [`own_command`] that leads to [`child::serve`], and waits for it to load.
    pub fn start(
        command: &mut Command,
        prints: &Prints,
        advice: String,
    ) -> Result<Box<dyn Backend>, Fault> {
        let mut process = Self::spawn(command, prints, advice)
            .map_err(|error| format!("could not be given a process: {error}"))?;
        let first = process.receive().map_err(|fault| fault + " (while loading)")?;
        let Message::Loaded(info) = first.or_fault()? else { return Err(OUT_OF_TURN.into()) };
        process.info = Some(Arc::new(info.checked()?));
        Ok(Box::new(process))
    }

    fn spawn(command: &mut Command, prints: &Prints, advice: String) -> io::Result<Self> {
        let mut child = command.stderr(Stdio::piped()).spawn()?;
        let pipe = child.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
        let replies = BufReader::new(TimedPipe { pipe, timeout: TIMEOUT });
        let stderr = child.stderr.take().ok_or(ErrorKind::BrokenPipe)?;
        let prints = Forwarder::start(stderr, prints.clone())?;
        Ok(Self { child, replies, prints, info: None, score: 0, call: None, advice, death: None })
    }

    fn receive(&mut self) -> Result<Message, Fault> {
        loop {
            match wire::receive(&mut self.replies) {
                Ok(Message::Working(score)) => self.score = score,
                Ok(Message::Calling(call)) => {
                    self.call = Some(text::clean_line(text::cut(&call, 200)));
                }
                Ok(reply) => return Ok(reply),
                Err(error) => return Err(self.reap(error.kind())),
            }
        }
    }

    /// Makes sure that it is dead, and says why.
    fn reap(&mut self, error: ErrorKind) -> Fault {
        platform::kill(&mut self.child);
        let status = self.child.wait();
        let last_words = self.prints.last_words();
        let call = self.call.as_ref().map(|call| format!(" {call}")).unwrap_or_default();
        let mut fault = match (error, status) {
            (ErrorKind::TimedOut, _) => {
                format!("stopped answering for {TIMEOUT:?}{call}, as in an endless loop")
            }
            (ErrorKind::InvalidData, _) => "sent the console a message that it can't read".into(),
            (_, Ok(status)) => platform::describe_exit(status) + &call + &last_words,
            (_, Err(error)) => format!("is gone: {error}"),
        };
        if self.call.is_some() {
            fault += &format!("\n{}", self.advice);
        }
        self.death = Some(fault.clone());
        fault
    }
}

impl Backend for ChildProcess {
    fn info(&self) -> &Arc<Info> {
        self.info.as_ref().expect("a process that has started has loaded its cartridge")
    }

    fn call(&mut self, request: Request) -> Result<Reply, Fault> {
        if let Some(fault) = &self.death {
            return Err(fault.clone());
        }
        wire::send_to_child(&mut self.child, &request);
        match self.receive()?.or_fault()? {
            Message::Reply(reply) => Ok(reply),
            _ => Err(OUT_OF_TURN.into()),
        }
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn has_died(&self) -> bool {
        // Between calls a living child sends nothing, so a pipe that is readable has closed.
        self.death.is_some() || platform::readable(&self.replies.get_ref().pipe, Duration::ZERO)
    }
}

impl Drop for ChildProcess {
    /// Hangs up, and gives it a moment to end its game in good order.
    fn drop(&mut self) {
        if self.death.is_none() {
            self.child.stdin = None;
            self.prints.wait(child::GRACE);
            self.reap(ErrorKind::UnexpectedEof);
        }
    }
}
