//! One game to try a cartridge with.

use super::Load;
use super::breach::Breach;
use brick_core::cartridge::{Backend, Report};
use brick_sdk::Button;
use brick_sdk::host::{Input, Monkey, Recorder, Setup};
use std::time::{Duration, Instant};

const INPUTS: usize = 1000;
/// The inputs between two looks at a game that is being explored.
const STRIDE: usize = 20;
/// How often a game is looked at when it is compared with another.
const LOOKS: usize = 24;

#[derive(Clone, Debug)]
pub struct TestCase {
    pub setup: Setup,
    /// The first is the press of Start.
    pub inputs: Vec<Input>,
}

pub(super) struct Explored {
    pub last: Report,
    /// The longest that a stride took.
    pub slowest: Duration,
}

impl TestCase {
    pub(super) fn random(setup: Setup) -> Self {
        let mut monkey = Monkey::new(setup.seed);
        let start = [Input::Press(Button::Start), Input::Release(Button::Start)];
        let inputs = start.into_iter().chain((2..INPUTS).map(|_| monkey.input())).collect();
        Self { setup, inputs }
    }

    /// Plays it, and cuts it where the game ends or the time is up.
    pub(super) fn explore(&mut self, load: Load, time: Duration) -> Result<Explored, Breach> {
        let mut slot = load().map_err(Breach::fault_after(0))?;
        let (began, mut done) = (Instant::now(), 0);
        let mut last = slot.begin(self.setup).map_err(Breach::fault_after(0))?;
        let mut slowest = began.elapsed();
        for stride in self.inputs.chunks(STRIDE) {
            let set_off = Instant::now();
            last = slot.run(stride.to_vec()).map_err(Breach::fault_after(done + stride.len()))?;
            (done, slowest) = (done + last.used, slowest.max(set_off.elapsed()));
            if has_ended(&*slot, &last) || (done >= 3 * STRIDE && began.elapsed() > time) {
                break;
            }
        }
        self.cut(done);
        Ok(Explored { last, slowest })
    }

    /// Keeps so many inputs, and always Start.
    pub(super) fn cut(&mut self, length: usize) {
        self.inputs.truncate(length.max(1));
    }

    /// The inputs from one look to the next, each with the number played by its end.
    pub(super) fn stretches(&self) -> impl Iterator<Item = (usize, &[Input])> {
        let size = self.inputs.len().div_ceil(LOOKS);
        let chunks = self.inputs.chunks(size).enumerate();
        chunks.map(move |(place, chunk)| (place * size + chunk.len(), chunk))
    }

    /// The tape that plays it on this cartridge.
    pub fn tape(&self, cartridge: &str) -> String {
        let mut recorder = Recorder::new(cartridge, self.setup);
        self.inputs.iter().for_each(|&input| recorder.input(input));
        recorder.tape()
    }
}

pub(super) fn has_ended(slot: &dyn Backend, report: &Report) -> bool {
    slot.info().states[report.status.state as usize].ending.is_some()
}

/// Plays an input as the live console does, with a picture after each tick that the game wants.
/// `report` is kept up to date, and `took` is told how long each step and its picture took.
pub(super) fn walk(
    slot: &mut Box<dyn Backend>,
    report: &mut Report,
    input: Input,
    mut took: impl FnMut(Duration) -> bool,
) -> Result<(), String> {
    let mut left = if let Input::Wait(ticks) = input { ticks } else { 1 };
    while left > 0 && !has_ended(&**slot, report) {
        let leap = report.due.map_or(left, |due| due.min(left));
        let step = if matches!(input, Input::Wait(_)) { Input::Wait(leap) } else { input };
        let began = Instant::now();
        *report = slot.run(vec![step])?;
        left = if took(began.elapsed()) { left - leap } else { 0 };
    }
    Ok(())
}
