//! `headless` on pipes, which the test drives as a bot would.

use super::Rig;
use super::running::Running;
use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdout, Command, Stdio};

pub struct Piped {
    pub program: Running,
    frames: BufReader<ChildStdout>,
}

impl Piped {
    /// Its standard error is added to `piped.err`.
    pub fn start(rig: &Rig, arguments: &str) -> Self {
        Self::of(rig, rig.command(&format!("headless --json {arguments}")))
    }

    /// The same, for a whole command.
    pub fn of(rig: &Rig, mut command: Command) -> Self {
        let errors = std::fs::File::options().create(true).append(true).open(rig.path("piped.err"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors.unwrap());
        let mut program = Running(command.spawn().unwrap());
        let frames = BufReader::new(program.0.stdout.take().unwrap());
        Self { program, frames }
    }

    /// The frame after these steps.
    #[track_caller]
    pub fn play(&mut self, steps: &str) -> Value {
        writeln!(self.program.0.stdin.as_ref().unwrap(), "{steps}\nshow").unwrap();
        let mut frame = String::new();
        self.frames.read_line(&mut frame).unwrap();
        serde_json::from_str(&frame).unwrap()
    }

    /// Ends its tape, and gives its exit status.
    pub fn quit(mut self) -> Option<i32> {
        self.program.0.stdin = None;
        self.program.ended().code()
    }
}
