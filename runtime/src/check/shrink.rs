//! Making a game that breaks a rule as short as it can be.

use super::breach::Breach;
use super::{Load, Rule, TestCase};
use brick_sdk::host::Input;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(4);

struct Shrinker<'a> {
    load: Load<'a>,
    rule: Rule,
    trial: TestCase,
    breach: Breach,
    began: Instant,
}

pub(super) fn shrink(
    load: Load,
    rule: Rule,
    mut trial: TestCase,
    breach: Breach,
) -> (TestCase, Breach) {
    trial.cut(breach.after);
    let mut shrinker = Shrinker { load, rule, trial, breach, began: Instant::now() };
    // What doesn't happen again can't be shrunk.
    if shrinker.attempt(|_| {}) {
        while shrinker.drop_inputs() | shrinker.shorten_waits() {}
    }
    (shrinker.trial, shrinker.breach)
}

/// A message without its numbers, which may change while the fault stays the same.
fn gist(breach: &Breach) -> String {
    breach.text.replace(|c: char| c.is_ascii_digit(), "")
}

impl Shrinker<'_> {
    /// Keeps the change if the rule is still broken in the same way.
    fn attempt(&mut self, change: impl FnOnce(&mut Vec<Input>)) -> bool {
        if self.began.elapsed() > PATIENCE {
            return false;
        }
        let mut trial = self.trial.clone();
        change(&mut trial.inputs);
        match self.rule.test(self.load, &trial) {
            Err(breach) if gist(&breach) == gist(&self.breach) => {
                trial.cut(breach.after);
                (self.trial, self.breach) = (trial, breach);
                true
            }
            _ => false,
        }
    }

    /// Tries without each kind of input, and then without ever shorter runs of them.
    fn drop_inputs(&mut self) -> bool {
        let before = self.trial.inputs.len();
        let mut kinds: Vec<Input> = Vec::new();
        for input in self.trial.inputs[1..].iter().copied().map(kind) {
            kinds.extend(Some(input).filter(|input| !kinds.contains(input)));
        }
        for unwanted in kinds {
            self.attempt(|inputs| {
                let rest = inputs.split_off(1);
                inputs.extend(rest.into_iter().filter(|&input| kind(input) != unwanted));
            });
        }
        self.attempt(join_waits);
        let mut size = self.trial.inputs.len() / 2;
        while size > 0 {
            let mut at = 1;
            while at < self.trial.inputs.len() {
                if !self.attempt(|inputs| drop(inputs.drain(at..inputs.len().min(at + size)))) {
                    at += size;
                }
            }
            size /= 2;
        }
        self.trial.inputs.len() < before
    }

    fn shorten_waits(&mut self) -> bool {
        let mut shortened = false;
        for at in 1..self.trial.inputs.len() {
            let mut too_short = 0;
            while let Some(&Input::Wait(ticks)) = self.trial.inputs.get(at)
                && ticks > too_short + 1
            {
                let middle = ticks.midpoint(too_short);
                match self.attempt(|inputs| inputs[at] = Input::Wait(middle)) {
                    true => shortened = true,
                    false => too_short = middle,
                }
            }
        }
        shortened
    }
}

/// The same for every wait, for every pointing, and for all that one button does.
fn kind(input: Input) -> Input {
    match input {
        Input::Press(button) | Input::Release(button) => Input::Press(button),
        Input::Wait(_) => Input::Wait(0),
        Input::PointAt(_) => Input::PointAt(brick_sdk::Point::default()),
    }
}

fn join_waits(inputs: &mut Vec<Input>) {
    inputs.dedup_by(|later, earlier| match (later, earlier) {
        (Input::Wait(more), Input::Wait(ticks)) => {
            *ticks += *more;
            true
        }
        _ => false,
    });
}
