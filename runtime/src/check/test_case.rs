//! One game to try a cartridge with.

use super::rules::{Rule, Violation};
use brick_core::PlayedGame;
use brick_core::cartridge::{Backend, Report};
use brick_sdk::Button;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Fault, Input, Monkey, Recorder, Setup};
use std::time::{Duration, Instant};

const INPUTS: usize = 1000;
/// The inputs that are sent at once to a game that is being explored.
const STRIDE: usize = 20;
/// At how many points two plays of a game are compared.
const COMPARISONS: usize = 24;
/// The most comparisons that are added for the inputs from a tape.
const GIVEN_COMPARISONS: usize = 200;
const START: Input = Input::Press(Button::Start);

/// Gives a fresh copy of the cartridge, in a process of its own.
pub type Load<'a> = &'a dyn Fn() -> Result<Box<dyn Backend>, Fault>;

#[derive(Clone, Debug, Default)]
pub struct TestCase {
    pub setup: Setup,
    /// The first is the press of Start.
    pub inputs: Vec<Input>,
    /// How many of them are from an author's tape. Those are never cut for time, and are looked at
    /// more closely, as they lead where random play doesn't.
    pub given: usize,
}

impl From<PlayedGame> for TestCase {
    fn from(game: PlayedGame) -> Self {
        let inputs = game.steps.iter().flat_map(Step::inputs);
        let mut inputs: Vec<Input> = inputs.skip_while(|&input| input != START).collect();
        if inputs.is_empty() {
            // The game had a fault, or ended, before it was started.
            inputs.push(START);
        }
        Self { setup: game.setup, given: inputs.len(), inputs }
    }
}

/// The games that have passed.
#[derive(Default)]
pub(super) struct Played {
    pub cases: Vec<TestCase>,
    /// A bit for each state that they reached.
    pub visited: u64,
}

pub(super) struct Explored {
    pub last: Report,
    /// The longest that a stride took.
    pub slowest: Duration,
    pub has_ended: bool,
    /// What the game last remembered, if it changed that.
    pub memory: Option<Vec<u8>>,
}

impl TestCase {
    pub(super) fn random(setup: Setup) -> Self {
        let mut monkey = Monkey::new(setup.seed).for_players(setup.players);
        let start = [START, Input::Release(Button::Start)];
        let inputs = start.into_iter().chain((2..INPUTS).map(|_| monkey.input())).collect();
        Self { setup, inputs, given: 0 }
    }

    /// The same game, with random play after its end.
    pub(super) fn continued(&self, seed: u64) -> Self {
        let mut monkey = Monkey::new(seed).for_players(self.setup.players);
        let mut case = self.clone();
        case.inputs.extend((0..INPUTS).map(|_| monkey.input()));
        case
    }

    /// Plays it, and cuts it where the game ends or the time is up.
    pub(super) fn explore(&mut self, load: Load, time: Duration) -> Result<Explored, Violation> {
        let mut backend = load().map_err(Rule::Play.fault_after(0))?;
        let began = Instant::now();
        let mut done = 0;
        let mut last = backend.begin(self.setup.clone()).map_err(Rule::Play.fault_after(0))?;
        let mut slowest = began.elapsed();
        let mut memory = None;
        for stride in self.inputs.chunks(STRIDE) {
            let stride_began = Instant::now();
            last = backend
                .run(stride.to_vec())
                .map_err(Rule::Play.fault_after(done + stride.len()))?;
            done += last.used;
            memory = last.memory.take().or(memory);
            slowest = slowest.max(stride_began.elapsed());
            if has_ended(&*backend, &last)
                || (done >= self.given + 3 * STRIDE && began.elapsed() > time)
            {
                break;
            }
        }
        self.cut(done);
        Ok(Explored { has_ended: has_ended(&*backend, &last), last, slowest, memory })
    }

    /// Keeps so many inputs, and always Start.
    pub(super) fn cut(&mut self, length: usize) {
        self.inputs.truncate(length.max(1));
    }

    /// The inputs from one comparison to the next, each with the number played by its end.
    pub(super) fn stretches(&self) -> impl Iterator<Item = (usize, &[Input])> {
        let size = self.inputs.len().div_ceil(COMPARISONS + self.given.min(GIVEN_COMPARISONS));
        let chunks = self.inputs.chunks(size).enumerate();
        chunks.map(move |(place, chunk)| (place * size + chunk.len(), chunk))
    }

    /// The tape that plays it on this cartridge.
    pub fn tape(&self, cartridge: &str) -> String {
        let mut recorder = Recorder::new(cartridge, &self.setup);
        for &input in &self.inputs {
            recorder.input(input);
        }
        recorder.tape()
    }
}

fn has_ended(backend: &dyn Backend, report: &Report) -> bool {
    backend.info().states[report.status.state as usize].ending.is_some()
}

/// Plays an input as the live console does, with a picture after each tick that the game wants.
/// `report` is kept up to date, and `took` is told how long each step took. Its error ends the walk.
pub(super) fn walk(
    backend: &mut (dyn Backend + 'static),
    report: &mut Report,
    input: Input,
    mut took: impl FnMut(Duration) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut left = if let Input::Wait(ticks) = input { ticks } else { 1 };
    while left > 0 && !has_ended(backend, report) {
        let leap = report.due.map_or(left, |due| due.min(left));
        let step = if matches!(input, Input::Wait(_)) { Input::Wait(leap) } else { input };
        let began = Instant::now();
        *report = backend.run(vec![step])?;
        took(began.elapsed())?;
        left -= leap;
    }
    Ok(())
}
