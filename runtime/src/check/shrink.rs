//! Making a game that breaks a rule as short as it can be.

use super::compare;
use super::rules::Violation;
use super::test_case::{Load, TestCase};
use brick_sdk::host::Input;
use std::time::{Duration, Instant};

const TIME_LIMIT: Duration = Duration::from_secs(4);

struct Shrinker<'a> {
    load: Load<'a>,
    case: &'a mut TestCase,
    violation: Violation,
    began: Instant,
}

pub(super) fn shrink(load: Load, case: &mut TestCase, violation: Violation) -> Violation {
    case.cut(violation.after);
    let mut shrinker = Shrinker { load, case, violation, began: Instant::now() };
    // What doesn't happen again can't be shrunk.
    if shrinker.attempt(|_| {}) {
        while shrinker.drop_inputs() | shrinker.shorten_waits() {}
    }
    shrinker.violation
}

/// The numbers in a message may change while the fault stays the same.
fn without_numbers(violation: &Violation) -> String {
    violation.text.replace(|c: char| c.is_ascii_digit(), "")
}

impl Shrinker<'_> {
    /// Keeps the change if the rule is still broken in the same way.
    fn attempt(&mut self, change: impl FnOnce(&mut Vec<Input>)) -> bool {
        if self.began.elapsed() > TIME_LIMIT {
            return false;
        }
        let mut case = self.case.clone();
        change(&mut case.inputs);
        match compare::test(self.load, self.violation.rule, &case) {
            Err(violation) if without_numbers(&violation) == without_numbers(&self.violation) => {
                case.cut(violation.after);
                *self.case = case;
                self.violation = Violation { rule: self.violation.rule, ..violation };
                true
            }
            _ => false,
        }
    }

    /// Tries without each kind of input, and then without ever shorter runs of them.
    fn drop_inputs(&mut self) -> bool {
        let before = self.case.inputs.len();
        let mut kinds: Vec<Input> = Vec::new();
        for input in self.case.inputs[1..].iter().copied().map(kind) {
            if !kinds.contains(&input) {
                kinds.push(input);
            }
        }
        for unwanted in kinds {
            self.attempt(|inputs| {
                let rest = inputs.split_off(1);
                inputs.extend(rest.into_iter().filter(|&input| kind(input) != unwanted));
            });
        }
        self.attempt(join_waits);
        let mut size = self.case.inputs.len() / 2;
        while size > 0 {
            let mut at = 1;
            while at < self.case.inputs.len() {
                let end = self.case.inputs.len().min(at + size);
                if !self.attempt(|inputs| *inputs = [&inputs[..at], &inputs[end..]].concat()) {
                    at += size;
                }
            }
            size /= 2;
        }
        self.case.inputs.len() < before
    }

    fn shorten_waits(&mut self) -> bool {
        let mut shortened = false;
        for at in 1..self.case.inputs.len() {
            let mut too_short = 0;
            while let Some(&Input::Wait(ticks)) = self.case.inputs.get(at)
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

/// The same for every wait, every pointing, every change of player, and all that one button does.
fn kind(input: Input) -> Input {
    match input {
        Input::Press(button) | Input::Release(button) => Input::Press(button),
        Input::Wait(_) => Input::Wait(0),
        Input::PointAt(_) => Input::PointAt(brick_sdk::Point::default()),
        Input::Player(_) => Input::Player(1),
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
