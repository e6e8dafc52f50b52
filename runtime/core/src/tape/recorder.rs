//! A tape that is being recorded. It is held as text, which is both its smallest form and the one
//! that gets stored.

use brick_sdk::SECOND;
use brick_sdk::host::Input;
use brick_sdk::host::tape::{self, Step};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

/// A `check` line goes in at most this often.
pub const CHECK_EVERY: u32 = 2 * SECOND;
/// The bytes after which a block is full.
const BLOCK: usize = 16 * 1024;
/// How many steps a later one can be joined with, as `press` and `wait` are in `hold`.
const JOINABLE: usize = 2;

/// A copy shares the full blocks, so it is cheap however long the tape is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(into = "TapeFields", try_from = "TapeFields")]
pub struct Tape {
    /// Each has whole lines.
    blocks: Vec<Arc<str>>,
    last_block: String,
    /// The last steps, which are not text yet, as the next may be joined with them.
    recent: Vec<Step>,
    ticks: u32,
    /// The value of `ticks` at the last `check`.
    checked_at: u32,
}

/// A tape in a save state. Unlike its text, this keeps the steps that may yet be joined apart.
#[derive(Serialize, Deserialize)]
struct TapeFields {
    written: String,
    recent: String,
    ticks: u32,
    checked_at: u32,
}

impl From<Tape> for TapeFields {
    fn from(tape: Tape) -> Self {
        let Tape { ticks, checked_at, .. } = tape;
        let recent = tape::write(&tape.recent);
        Self { written: tape.texts().collect(), recent, ticks, checked_at }
    }
}

impl TryFrom<TapeFields> for Tape {
    type Error = String;

    fn try_from(fields: TapeFields) -> Result<Self, String> {
        let TapeFields { written, recent, ticks, checked_at } = fields;
        let recent = tape::parse(&recent)?;
        Ok(Self { blocks: Vec::new(), last_block: written, recent, ticks, checked_at })
    }
}

/// A place between two lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    bytes: usize,
    pub ticks: u32,
}

impl Tape {
    /// A tape that continues this text, which stays as it is to the byte.
    pub fn from_text(text: &str) -> Self {
        let mut tape = Self::default();
        for line in text.split_inclusive('\n') {
            tape.append(line);
        }
        tape.ticks = tape.steps().fold(0, |ticks, step| ticks.saturating_add(step.ticks()));
        tape.checked_at = tape.ticks;
        tape
    }

    pub fn push(&mut self, step: Step) {
        if matches!(step, Step::Check { .. }) {
            if self.last_step().as_ref() == Some(&step) {
                return;
            }
            self.checked_at = self.ticks;
        }
        self.ticks = self.ticks.saturating_add(step.ticks());
        tape::push(&mut self.recent, step);
        if self.recent.len() > 8 * JOINABLE {
            self.write_recent(JOINABLE);
        }
    }

    /// Turns all but the last `keep` of the recent steps into text.
    fn write_recent(&mut self, keep: usize) {
        let count = self.recent.len() - keep;
        self.append(&tape::write(&self.recent[..count]));
        self.recent.drain(..count);
    }

    fn append(&mut self, lines: &str) {
        if self.last_block.len() >= BLOCK && !lines.is_empty() {
            self.blocks.push(std::mem::take(&mut self.last_block).into());
        }
        self.last_block += lines;
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.blocks.iter().map(|block| &**block).chain([self.last_block.as_str()])
    }

    pub fn last_step(&self) -> Option<Step> {
        let last_line = || Step::parse(self.last_block.lines().next_back()?).ok()?;
        self.recent.last().cloned().or_else(last_line)
    }

    /// How long it lasts.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Whether it has more on it than the passing of time.
    pub fn has_input(&self) -> bool {
        !self.last_block.is_empty()
            || !matches!(self.recent[..], [] | [Step::Input(Input::Wait(_))])
    }

    pub fn wants_check(&self) -> bool {
        self.ticks - self.checked_at >= CHECK_EVERY
    }

    /// Where it ends now. No later step is joined with those before this place.
    pub fn mark(&mut self) -> Position {
        self.write_recent(0);
        Position { bytes: self.texts().map(str::len).sum(), ticks: self.ticks }
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let written = self.written_steps(Position::default()).map(|(_, step)| step);
        written.chain(self.recent.iter().cloned())
    }

    /// The steps from `start` on, each after its own position.
    pub fn steps_from(&mut self, start: Position) -> impl Iterator<Item = (Position, Step)> {
        self.mark();
        self.written_steps(start)
    }

    fn written_steps(&self, start: Position) -> impl Iterator<Item = (Position, Step)> {
        let mut to_skip = start.bytes;
        let rest = self.texts().map(move |text| {
            let skipped = to_skip.min(text.len());
            to_skip -= skipped;
            &text[skipped..]
        });
        let mut next = start;
        rest.flat_map(|text| text.split_inclusive('\n')).filter_map(move |line| {
            let here = next;
            next.bytes += line.len();
            let step = Step::parse(line).ok()??;
            next.ticks = next.ticks.saturating_add(step.ticks());
            Some((here, step))
        })
    }

    /// Cuts off all that comes after the tick `end`. The search for it begins at `start`.
    pub fn cut(&mut self, start: Position, end: u32) {
        let runs_over = |(at, step): &(Position, Step)| step.ticks() > end - at.ticks;
        let Some((at, step)) = self.steps_from(start).find(runs_over) else { return };
        let mut block_start: usize = self.blocks.iter().map(|block| block.len()).sum();
        while block_start >= at.bytes
            && let Some(block) = self.blocks.pop()
        {
            block_start -= block.len();
            self.last_block = block.to_string();
        }
        self.last_block.truncate(at.bytes - block_start);
        self.ticks = at.ticks;
        self.checked_at = self.checked_at.min(at.ticks);
        if let Step::Hold(button, _) = step {
            self.push(Step::Input(Input::Press(button)));
        }
        self.push(Step::Input(Input::Wait(end - at.ticks)));
    }

    /// Hands out the lines so far, and forgets them.
    pub fn take_text(&mut self) -> String {
        let text = self.to_string();
        *self = Self { ticks: self.ticks - self.checked_at, ..Self::default() };
        text
    }
}

impl Extend<Step> for Tape {
    fn extend<T: IntoIterator<Item = Step>>(&mut self, steps: T) {
        for step in steps {
            self.push(step);
        }
    }
}

impl fmt::Display for Tape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.texts().try_for_each(|text| f.write_str(text))?;
        f.write_str(&tape::write(&self.recent))
    }
}
