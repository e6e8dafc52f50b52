//! Running scripts on a library, each in a process and a folder that are thrown away.

use super::observation::Observation;
use super::probe::{self, ProbeMessage, Script};
use crate::backends::{process::TimedPipe, wire};
use crate::platform;
use crate::students::{launch::LaunchConfig, quirks::Quirks, system};
use brick_sdk::Button::{self, Down, Left, Right, Up};
use brick_sdk::host::Fault;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io::{self, BufReader, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::rc::Rc;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_millis(1200);
/// After so many endless loops no more is tried, so that detection stays short.
const MAX_HANGS: u32 = 4;

/// Once it has given up, every new run is empty.
#[derive(Default)]
pub struct Runner {
    library: PathBuf,
    done: RefCell<HashMap<(Quirks, Script), Rc<Observation>>>,
    hangs: Cell<u32>,
    /// A process fell silent, which may be the fault of a busy machine.
    pub stalled: Cell<bool>,
    /// Why the library can't be opened.
    pub fault: RefCell<Option<Fault>>,
}

impl Runner {
    pub fn new(library: &Path) -> Self {
        Self { library: library.into(), ..Self::default() }
    }

    /// Runs the script, unless that has been done.
    pub fn run(&self, quirks: &Quirks, script: Script) -> Rc<Observation> {
        let mut done = self.done.borrow_mut();
        let run = done.entry((quirks.clone(), script));
        run.or_insert_with_key(|(_, script)| self.run_afresh(quirks, script).into()).clone()
    }

    pub fn run_without_keys(&self, quirks: &Quirks) -> Rc<Observation> {
        self.run(quirks, Script::tapping(None))
    }

    /// A game played to its end, with as much of the preview as there can be.
    pub fn lost_game(&self, quirks: &Quirks) -> Rc<Observation> {
        self.run(&quirks.with("preview", "5x5"), Script::losing())
    }

    pub fn key_acts(&self, quirks: &Quirks, key: Button) -> bool {
        self.run(quirks, Script::tapping(Some(key))).differs_from(&self.run_without_keys(quirks))
    }

    /// Whether it tells opposite keys apart. A snake that is heading sideways ignores Left and Right.
    pub fn steers(&self, quirks: &Quirks) -> bool {
        let run = |key| self.run(quirks, Script::tapping(Some(key)));
        let turns = || [Up, Down].into_iter().all(|key| self.key_acts(quirks, key));
        run(Left).differs_from(&run(Right)) || turns() && run(Up).differs_from(&run(Down))
    }

    pub fn gave_up(&self) -> bool {
        self.stalled.get() || self.hangs.get() >= MAX_HANGS || self.fault.borrow().is_some()
    }

    pub fn run_afresh(&self, quirks: &Quirks, script: &Script) -> Observation {
        let mut run = Observation::default();
        if !self.gave_up()
            && let Err(error) = self.probe(quirks.clone(), script, &mut run)
        {
            self.fault.replace(Some(format!("could not be given a trial: {error}")));
        }
        run
    }

    fn probe(&self, quirks: Quirks, script: &Script, run: &mut Observation) -> io::Result<()> {
        let folder = tempfile::TempDir::with_prefix("brickconsole-")?;
        let (library, home) = (self.library.clone(), folder.path().into());
        let config = LaunchConfig { library, home, name: String::new(), quirks };
        let mut child = config.command(probe::COMMAND).stderr(Stdio::null()).spawn()?;
        wire::send_to_child(&mut child, script);
        let pipe = child.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
        let mut messages = BufReader::new(TimedPipe { pipe, timeout: TIMEOUT });
        let end = loop {
            match wire::receive(&mut messages) {
                Ok(ProbeMessage::Changed(tick, snapshot)) => run.changes.push((tick, *snapshot)),
                Ok(ProbeMessage::Heap(bytes)) => run.heap.push(bytes),
                Ok(ProbeMessage::Threaded(threaded)) => run.threaded = threaded,
                Ok(ProbeMessage::Shape(shape)) => run.shape = shape,
                Ok(ProbeMessage::Revived) => run.revived = true,
                Ok(ProbeMessage::Done(fault)) => break Ok(fault),
                Err(error) => break Err(error.kind()),
            }
        };
        platform::kill(&mut child);
        let has_hung = system::ran_out_of_cpu_time(child.wait()?);
        run.died = end.is_err();
        match end {
            Ok(fault) => *self.fault.borrow_mut() = fault,
            Err(ErrorKind::TimedOut) => self.stalled.set(true),
            Err(_) => self.hangs.update(|hangs| hangs + u32::from(has_hung)),
        }
        Ok(())
    }
}
