//! Running scripts on a library, each in a process and a folder that are thrown away.

use super::observation::Observation;
use super::probe::{self, ProbeMessage, Script};
use crate::backends::process::TimedPipe;
use crate::backends::wire;
use crate::platform;
use crate::students::launch::LaunchConfig;
use crate::students::quirks::{QuirkOverrides, Quirks};
use crate::students::system;
use brick_sdk::Button::{self, Down, Left, Right, Up};
use brick_sdk::host::Fault;
use std::collections::HashMap;
use std::io::{self, BufReader, ErrorKind};
use std::path::Path;
use std::process::Stdio;
use std::rc::Rc;
use std::time::Duration;
use tempfile::TempDir;

const TIMEOUT: Duration = Duration::from_millis(1200);
/// After so many endless loops no more is tried, so that detection stays short.
const MAX_HANGS: u32 = 4;

pub struct Runner<'a> {
    library: &'a Path,
    /// They are applied to the quirks of every run.
    pub overrides: QuirkOverrides,
    done: HashMap<(Quirks, Script), Rc<Observation>>,
    hangs: u32,
    /// A process fell silent, which may be the fault of a busy machine.
    pub stalled: bool,
}

impl<'a> Runner<'a> {
    pub fn new(library: &'a Path, overrides: QuirkOverrides) -> Self {
        Self { library, overrides, done: HashMap::new(), hangs: 0, stalled: false }
    }

    /// Runs the script, unless that has been done. It fails only if the library can't be opened.
    pub fn run(&mut self, quirks: &Quirks, script: Script) -> Result<Rc<Observation>, Fault> {
        let key = (self.overrides.apply(quirks.clone()), script.clone());
        if let Some(run) = self.done.get(&key) {
            return Ok(run.clone());
        }
        let run = Rc::new(self.run_afresh(quirks, &script)?);
        self.done.insert(key, run.clone());
        Ok(run)
    }

    pub fn run_without_keys(&mut self, quirks: &Quirks) -> Result<Rc<Observation>, Fault> {
        self.run(quirks, Script::tapping(None))
    }

    pub fn key_acts(&mut self, quirks: &Quirks, key: Button) -> Result<bool, Fault> {
        let alone = self.run_without_keys(quirks)?;
        Ok(self.run(quirks, Script::tapping(Some(key)))?.differs_from(&alone))
    }

    /// Up and Down count too, as a snake that is heading sideways ignores Left and Right.
    pub fn steers(&mut self, quirks: &Quirks) -> Result<bool, Fault> {
        let mut acts = |key| self.key_acts(quirks, key);
        Ok(acts(Left)? || acts(Right)? || acts(Up)? && acts(Down)?)
    }

    pub fn gave_up(&self) -> bool {
        self.stalled || self.hangs >= MAX_HANGS
    }

    pub fn run_afresh(&mut self, quirks: &Quirks, script: &Script) -> Result<Observation, Fault> {
        if self.gave_up() {
            return Ok(Observation::default());
        }
        self.probe(quirks, script)
            .map_err(|error| format!("could not be given a trial: {error}"))?
    }

    /// The outer error is the system's, and the inner is the library's.
    fn probe(
        &mut self,
        quirks: &Quirks,
        script: &Script,
    ) -> io::Result<Result<Observation, Fault>> {
        let folder = TempDir::with_prefix("brickconsole-")?;
        let (library, home) = (self.library.into(), folder.path().into());
        let quirks = self.overrides.apply(quirks.clone());
        let config = LaunchConfig { library, home, name: String::new(), quirks };
        let mut child = config.command(probe::COMMAND).stderr(Stdio::null()).spawn()?;
        wire::send_to_child(&mut child, script);
        let pipe = child.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
        let mut messages = BufReader::new(TimedPipe { pipe, timeout: TIMEOUT });
        let mut run = Observation::default();
        let mut last_call = String::new();
        let end = loop {
            match wire::receive(&mut messages) {
                Ok(ProbeMessage::Calling(call)) => last_call = call,
                Ok(ProbeMessage::Changed(tick, snapshot)) => run.changes.push((tick, *snapshot)),
                Ok(ProbeMessage::Heap(bytes)) => run.heap.push(bytes),
                Ok(ProbeMessage::Threaded) => run.threaded = true,
                Ok(ProbeMessage::Shape(shape)) => run.shape = shape,
                Ok(ProbeMessage::Revived) => run.revived = true,
                Ok(ProbeMessage::Done(result)) => break Ok(result),
                Err(error) => break Err(error.kind()),
            }
        };
        platform::kill(&mut child);
        let status = child.wait()?;
        let death = match end {
            Ok(result) => return Ok(result.map(|()| run)),
            Err(ErrorKind::TimedOut) => {
                self.stalled = true;
                "stopped answering".into()
            }
            Err(_) if system::ran_out_of_cpu_time(status) => {
                self.hangs += 1;
                "went into an endless loop".into()
            }
            Err(_) => platform::describe_exit(status),
        };
        run.death = Some(format!("{death} {last_call}"));
        Ok(Ok(run))
    }
}
