//! A game's past: its setup, its tape, and a few checkpoints along that.
//!
//! There is one way to put a cartridge into a game: restore the latest checkpoint, and play the
//! tape from there. Starting, resuming, rewinding, reloading and recovering from a dead process
//! all change the timeline, and then [`replay`](Timeline::replay) it.

use crate::cartridge::{Backend, Report};
use crate::tape::{Position, Tape};
use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{Fault, Setup};
use brick_sdk::{Button, SECOND};
use serde::{Deserialize, Serialize};

/// The most inputs in one request.
pub(super) const BATCH: usize = 1024;

/// A long replay leaves a checkpoint this far before its end. So while Rewind is held, each step
/// back replays at most this much, and only one in so many ticks replays the whole game.
const REWIND_REACH: u32 = 20 * SECOND;

#[derive(Clone, Serialize, Deserialize)]
struct Checkpoint {
    at: Position,
    bytes: Vec<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Timeline {
    pub(super) setup: Setup,
    /// A recording, with its header.
    pub(super) tape: Tape,
    /// From the last time that the game was saved. It is never before `rewind_point`.
    saved: Option<Checkpoint>,
    rewind_point: Option<Checkpoint>,
}

impl Timeline {
    /// Of a game that waits for Start.
    pub(super) fn new(cartridge: &str, setup: Setup) -> Self {
        let mut tape = Tape::default();
        tape.extend(tape::header(cartridge, &setup));
        Self { setup, tape, saved: None, rewind_point: None }
    }

    /// Of a saved game.
    pub(super) fn resumed(tape: Tape, checkpoint: Option<Vec<u8>>) -> Self {
        let mut setup = Setup::default();
        for step in tape.steps().take_while(|step| step.inputs().next().is_none()) {
            step.configure(&mut setup);
        }
        let mut timeline = Self { setup, tape, saved: None, rewind_point: None };
        if let Some(bytes) = checkpoint {
            timeline.set_checkpoint(bytes);
        }
        timeline
    }

    /// Notes how the game stands at the end of the tape.
    pub(super) fn set_checkpoint(&mut self, bytes: Vec<u8>) {
        self.saved = Some(Checkpoint { at: self.tape.mark(), bytes });
    }

    /// Takes so many ticks off the end. Beyond the game's start is its start.
    pub(super) fn rewind(&mut self, cartridge: &str, ticks: u32) {
        let Some(end) = self.tape.ticks().checked_sub(ticks) else {
            *self = Self::new(cartridge, self.setup.clone());
            return self.tape.push(Step::Tap(Button::Start));
        };
        self.saved = None;
        self.rewind_point.take_if(|point| point.at.ticks > end);
        let start = self.rewind_point.as_ref().map(|point| point.at);
        self.tape.cut(start.unwrap_or_default(), end);
    }

    /// Keeps the inputs, and forgets all that an older build of the cartridge made of them.
    pub(super) fn forget_outcomes(&mut self) {
        let mut tape = Tape::default();
        tape.extend(self.tape.steps().filter(|step| !matches!(step, Step::Check { .. })));
        *self = Self { setup: self.setup.clone(), tape, saved: None, rewind_point: None };
    }

    /// Brings a cartridge to the end of the tape. What it plays and remembers on the way is old
    /// news, and is left out of the report.
    pub(super) fn replay(&mut self, backend: &mut Box<dyn Backend>) -> Result<Report, Fault> {
        let checkpoint = self.saved.as_ref().or(self.rewind_point.as_ref());
        let start = checkpoint.map(|checkpoint| checkpoint.at).unwrap_or_default();
        let mut report = match checkpoint {
            Some(checkpoint) => backend.restore(checkpoint.bytes.clone())?,
            None => backend.begin(self.setup.clone())?,
        };
        let end = self.tape.ticks();
        let is_long = end - start.ticks > 2 * REWIND_REACH;
        let mut wants_rewind_point = is_long && self.saved.is_none() && backend.info().can_save;
        let mut inputs = Vec::new();
        for (at, step) in self.tape.steps_from(start) {
            if wants_rewind_point && at.ticks.saturating_add(step.ticks()) > end - REWIND_REACH {
                wants_rewind_point = false;
                report = backend.run(std::mem::take(&mut inputs))?;
                self.rewind_point = backend.save()?.ok().map(|bytes| Checkpoint { at, bytes });
            }
            inputs.extend(step.inputs());
            if let Step::Recall(memory) = step {
                backend.run(std::mem::take(&mut inputs))?;
                report = backend.recall(memory)?;
            }
            if inputs.len() >= BATCH {
                report = backend.run(std::mem::take(&mut inputs))?;
            }
        }
        if !inputs.is_empty() {
            report = backend.run(inputs)?;
        }
        report.sounds.clear();
        report.tunes.clear();
        report.memory = None;
        Ok(report)
    }
}
