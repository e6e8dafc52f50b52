//! Running scripts on a library, each in a process and a folder that are thrown away.

use super::probe::{self, Note, Script};
use super::sight::{Field, Layout, Sight, is_solid};
use super::{Given, Habits, Plan};
use crate::backends::{process, wire};
use crate::platform::{self, guest};
use brick_sdk::host::Fault;
use brick_sdk::{Button, SECOND};
use std::io::{self, BufReader, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::Duration;
use tempfile::TempDir;

/// Long enough for two steps of a slow piece that starts above the field.
pub(super) const SHORT: u32 = 8 * SECOND;
const LONG: u32 = 150 * SECOND;
const SILENCE: Duration = Duration::from_millis(1200);
/// After so many endless loops no more is tried, so that a trial stays short.
const HANGS: u32 = 4;

pub(super) struct Bench<'a> {
    library: &'a Path,
    pub(super) given: &'a Given,
    done: Vec<(Habits, Script, Rc<Run>)>,
    hangs: u32,
    /// A process fell silent, which may be the fault of a busy machine.
    pub(super) stalled: bool,
}

/// What came of a script.
#[derive(Default)]
pub(super) struct Run {
    /// Each differs from the one before, and comes after its tick.
    pub(super) sights: Vec<(u32, Sight)>,
    /// The heap's size, second by second.
    pub(super) heap: Vec<u64>,
    pub(super) threaded: bool,
    pub(super) layout: Layout,
    /// Whether a key moved the field again, if it came to a stop.
    pub(super) revived: Option<bool>,
    /// How it died, and in which call.
    pub(super) death: Option<String>,
}

impl Script {
    /// A key early enough for a fast snake, and again late enough for a slow piece.
    pub(super) fn tapping(key: Option<Button>) -> Self {
        Self::of([4, 40, 130].map(|at| (at, key)))
    }

    pub(super) fn of(keys: impl IntoIterator<Item = (u32, Option<Button>)>) -> Self {
        Self { ticks: SHORT, keys: keys.into_iter().collect(), ..Self::default() }
    }

    /// Down, again and again, piles pieces up and runs a snake into the wall.
    pub(super) fn losing() -> Self {
        let keys = (SECOND..LONG).step_by(8).map(|at| (at, Some(Button::Down))).collect();
        Self { ticks: LONG, keys, until_still: true, ..Self::default() }
    }
}

impl<'a> Bench<'a> {
    pub(super) fn new(library: &'a Path, given: &'a Given) -> Self {
        Self { library, given, done: Vec::new(), hangs: 0, stalled: false }
    }

    /// With the given habits in place of these. It fails only if the library can't be opened.
    pub(super) fn run(&mut self, habits: &Habits, script: Script) -> Result<Rc<Run>, Fault> {
        let habits = self.given.over(habits.clone());
        if let Some((.., run)) = self.done.iter().find(|done| done.0 == habits && done.1 == script)
        {
            return Ok(run.clone());
        }
        let run = Rc::new(self.run_afresh(&habits, &script)?);
        self.done.push((habits, script, run.clone()));
        Ok(run)
    }

    pub(super) fn gave_up(&self) -> bool {
        self.stalled || self.hangs >= HANGS
    }

    pub(super) fn run_afresh(&mut self, habits: &Habits, script: &Script) -> Result<Run, Fault> {
        if self.gave_up() {
            return Ok(Run::default());
        }
        self.spawn(habits, script)
            .map_err(|error| format!("could not be given a trial: {error}"))?
    }

    fn spawn(&mut self, habits: &Habits, script: &Script) -> io::Result<Result<Run, Fault>> {
        let folder = TempDir::with_prefix("brickconsole-")?;
        let (library, habits) = (self.library.into(), self.given.over(habits.clone()));
        let plan = Plan { library, folder: folder.path().into(), name: String::new(), habits };
        let mut command = Command::new(process::own_binary()?);
        command.arg(probe::COMMAND).args(plan.arguments());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        platform::set_apart(&mut command);
        let mut child = command.spawn()?;
        // If it can't be written to, it is dead, and reading tells how.
        let _ = child.stdin.as_mut().map(|requests| wire::send(requests, script));
        let pipe = child.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
        let mut notes = BufReader::new(process::Watched { pipe, patience: SILENCE });
        let (mut run, mut call) = (Run::default(), String::new());
        let end = loop {
            match wire::receive(&mut notes) {
                Ok(Note::Calling(now)) => call = now,
                Ok(Note::Saw(at, sight)) => run.sights.push((at, *sight)),
                Ok(Note::Measured { heap, threaded }) => {
                    run.heap.push(heap);
                    run.threaded = threaded;
                }
                Ok(Note::Laid(layout)) => run.layout = layout,
                Ok(Note::Stopped { revived }) => run.revived = Some(revived),
                Ok(Note::Refused(fault)) => break Ok(Some(fault)),
                Ok(Note::Done) => break Ok(None),
                Err(error) => break Err(error.kind()),
            }
        };
        platform::kill(&mut child);
        let status = child.wait()?;
        let how = match end {
            Ok(refusal) => return Ok(refusal.map_or(Ok(run), Err)),
            Err(ErrorKind::TimedOut) => {
                self.stalled = true;
                "stopped answering".into()
            }
            Err(_) if guest::computed_too_long(status) => {
                self.hangs += 1;
                "went into an endless loop".into()
            }
            Err(_) => platform::describe_exit(status),
        };
        Ok(Ok(Run { death: Some(format!("{how} {call}")), ..run }))
    }
}

impl Run {
    /// Each field that differs from the one before, after its tick.
    pub(super) fn fields(&self) -> Vec<(u32, &Field)> {
        let mut fields: Vec<_> =
            self.sights.iter().map(|(at, sight)| (*at, &sight.field)).collect();
        fields.dedup_by_key(|(_, field)| *field);
        fields
    }

    /// The ticks at which the field changed, once the game was under way.
    pub(super) fn moves(&self) -> Vec<u32> {
        self.fields().iter().map(|&(at, _)| at).filter(|&at| at > 6).collect()
    }

    pub(super) fn advances(&self) -> bool {
        self.moves().len() >= 2
    }

    /// Whether it went another way than `other`, as far as both got.
    pub(super) fn differs_from(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.fields(), other.fields());
        let whole = |run: &Self| run.death.is_none() && !run.sights.is_empty();
        ours.iter().zip(&theirs).any(|(ours, theirs)| ours != theirs)
            || whole(self) && whole(other) && ours.len() != theirs.len()
    }

    /// Whether something got from high up to the floor in one move, or pieces piled up at once.
    pub(super) fn plunges(&self) -> bool {
        let lowest = |field: &Field| {
            field.iter().rposition(|row| row.iter().copied().any(is_solid)).unwrap_or(0)
        };
        let fields = self.fields();
        let leaps = fields
            .windows(2)
            .any(|pair| pair[1].0 > 6 && lowest(pair[1].1) > lowest(pair[0].1) + 8);
        let soon = self.sights.iter().filter(|(at, _)| (7..3 * SECOND).contains(at));
        let lit: Vec<usize> = soon.map(|(_, sight)| sight.lit()).collect();
        leaps || lit.last() > lit.first().map(|first| first + 11).as_ref()
    }

    /// The bytes that the heap grows by in a second, if it does so all the time.
    pub(super) fn growth(&self) -> u64 {
        let steps = self.heap.windows(2).skip(1).map(|pair| pair[1].saturating_sub(pair[0]));
        let mut steps: Vec<u64> = steps.collect();
        steps.sort_unstable();
        steps.get(steps.len() / 2).copied().unwrap_or(0)
    }
}
