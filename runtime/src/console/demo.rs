//! The menu's demo: the title card, then the cartridge plays its own tape, round and round.

use super::game::BATCH;
use brick_core::cartridge::{Backend, Report};
use brick_sdk::host::{Fault, Input, Setup, tape};
use brick_sdk::{SECOND, Screen};

/// How long the title card stands.
const CARD: u64 = SECOND as u64 * 5 / 4;
/// How long the last picture stands.
const REST: u64 = SECOND as u64;

pub(super) struct Demo {
    slot: Box<dyn Backend>,
    setup: Setup,
    /// Each input but the waits, after its time.
    cues: Vec<(u64, Input)>,
    length: u64,
    round: Option<Round>,
}

struct Round {
    time: u64,
    cues_done: usize,
    report: Report,
}

impl Demo {
    /// `None` if the cartridge has none that can be read.
    pub(super) fn new(slot: Box<dyn Backend>) -> Option<Self> {
        let (mut setup, mut cues, mut length) = (Setup::default(), Vec::new(), 0);
        for step in tape::parse(&slot.info().demo).ok()? {
            step.configure(&mut setup);
            for input in step.inputs() {
                match input {
                    Input::Wait(ticks) => length += u64::from(ticks),
                    _ => cues.push((length, input)),
                }
            }
        }
        let length = length.min(10 * 60 * u64::from(SECOND));
        (length > 0).then_some(Self { slot, setup, cues, length, round: None })
    }

    /// The picture when the cartridge has been on show for `ticks` (`None` for the title card),
    /// and the ticks until it changes.
    pub(super) fn at(&mut self, ticks: u64) -> Result<(Option<&Screen>, u32), Fault> {
        let place = ticks % (CARD + self.length + REST);
        let Some(time) = place.checked_sub(CARD) else { return Ok((None, (CARD - place) as u32)) };
        let mut round = match self.round.take().filter(|round| round.time <= time) {
            Some(round) => round,
            None => Round { time: 0, cues_done: 0, report: self.slot.begin(self.setup)? },
        };
        let until = time.min(self.length);
        let mut inputs = Vec::new();
        for &(at, input) in self.cues[round.cues_done..].iter().take_while(|cue| cue.0 <= until) {
            inputs.extend([Input::Wait((at - round.time) as u32), input]);
            (round.time, round.cues_done) = (at, round.cues_done + 1);
        }
        inputs.push(Input::Wait((until - round.time) as u32));
        round.time = until;
        for batch in inputs.chunks(BATCH) {
            round.report = self.slot.run(batch.to_vec())?;
        }
        let cue = self.cues.get(round.cues_done).map(|cue| cue.0);
        let tick = round.report.due.map(|due| until + u64::from(due));
        let changes =
            [cue, tick].into_iter().flatten().filter(|&at| time < at && at <= self.length);
        let due = changes.min().unwrap_or(self.length + REST) - time;
        Ok((Some(&self.round.insert(round).report.screen), due as u32))
    }
}
