//! The menu's demo: the title card, then the cartridge plays its own tape, round and round.

use super::timeline::BATCH;
use crate::cartridge::{Backend, Report};
use brick_sdk::host::{Fault, Input, Setup, tape};
use brick_sdk::{SECOND, Screen};
use serde::{Deserialize, Serialize};

/// How long the title card stands.
const CARD: u64 = SECOND as u64 * 5 / 4;
/// How long the last picture stands.
const REST: u64 = SECOND as u64;
const LATEST_STILL: u64 = 30 * SECOND as u64;
const LONGEST: u64 = 10 * 60 * SECOND as u64;

pub(super) struct Demo {
    backend: Box<dyn Backend>,
    setup: Setup,
    /// Every input but the waits.
    cues: Vec<Cue>,
    length: u64,
    /// `None` while the title card stands.
    round: Option<Round>,
    /// The ticks until the picture may change.
    pub(super) due: u32,
}

struct Cue {
    time: u64,
    input: Input,
}

/// One playing of the tape.
struct Round {
    time: u64,
    cues_done: usize,
    report: Report,
}

/// A round in a save state. It only spares the time to play the tape up to there.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedRound {
    time: u64,
    checkpoint: Vec<u8>,
}

impl Demo {
    /// `None` if the cartridge has none that can be read.
    pub(super) fn new(backend: Box<dyn Backend>) -> Option<Self> {
        let mut setup = Setup::default();
        let mut cues = Vec::new();
        let mut time = 0;
        for step in tape::parse(&backend.info().demo).ok()? {
            step.configure(&mut setup);
            for input in step.inputs() {
                match input {
                    Input::Wait(ticks) => time += u64::from(ticks),
                    _ => cues.push(Cue { time, input }),
                }
            }
        }
        let length = time.min(LONGEST);
        (length > 0).then_some(Self { backend, setup, cues, length, round: None, due: 1 })
    }

    /// `None` while the title card stands.
    pub(super) fn picture(&self) -> Option<&Screen> {
        self.round.as_ref().map(|round| &round.report.screen)
    }

    /// `None` while the title card stands, or if the cartridge can't save.
    pub(super) fn save_round(&mut self) -> Option<SavedRound> {
        let round = self.round.as_ref().filter(|_| self.backend.info().can_save)?;
        Some(SavedRound { time: round.time, checkpoint: self.backend.save().ok()?.ok()? })
    }

    /// If the cartridge refuses it, the demo is played from its start instead.
    pub(super) fn load_round(&mut self, SavedRound { time, checkpoint }: SavedRound) {
        let cues_done = self.cues.partition_point(|cue| cue.time <= time);
        let report = self.backend.restore(checkpoint).ok().filter(|_| time <= self.length);
        self.round = report.map(|report| Round { time, cues_done, report });
    }

    /// A picture from well into the game.
    pub(super) fn still(mut self) -> Option<Screen> {
        self.advance_to(CARD + (self.length * 2 / 3).min(LATEST_STILL)).ok()?;
        self.picture().cloned()
    }

    /// Plays on to where it is when the cartridge has been on show for `ticks`.
    pub(super) fn advance_to(&mut self, ticks: u64) -> Result<(), Fault> {
        let place = ticks % (CARD + self.length + REST);
        let Some(time) = place.checked_sub(CARD) else {
            self.round = None;
            self.due = (CARD - place) as u32;
            return Ok(());
        };
        let mut round = match self.round.take().filter(|round| round.time <= time) {
            Some(round) => round,
            None => {
                Round { time: 0, cues_done: 0, report: self.backend.begin(self.setup.clone())? }
            }
        };
        let until = time.min(self.length);
        let mut inputs = Vec::new();
        for cue in self.cues[round.cues_done..].iter().take_while(|cue| cue.time <= until) {
            inputs.extend([Input::Wait((cue.time - round.time) as u32), cue.input]);
            round.time = cue.time;
            round.cues_done += 1;
        }
        inputs.push(Input::Wait((until - round.time) as u32));
        round.time = until;
        for batch in inputs.chunks(BATCH) {
            round.report = self.backend.run(batch.to_vec())?;
        }
        let next_cue = self.cues.get(round.cues_done).map(|cue| cue.time);
        let next_tick = round.report.due.map(|due| until + u64::from(due));
        let changes = next_cue.into_iter().chain(next_tick);
        let next_change = changes.filter(|&at| time < at && at <= self.length).min();
        self.due = (next_change.unwrap_or(self.length + REST) - time) as u32;
        self.round = Some(round);
        Ok(())
    }
}
