//! A tape that is being recorded. It is kept as text, which is both the smallest form and the one
//! that gets stored.

use brick_sdk::SECOND;
use brick_sdk::host::Input;
use brick_sdk::host::tape::{self, Step};

/// A `check` line goes in at most this often.
const CHECK_EVERY: u64 = 2 * SECOND as u64;

#[derive(Clone, Debug, Default)]
pub(super) struct Reel {
    text: String,
    /// The last steps, which the next may yet be joined with.
    tail: Vec<Step>,
    unchecked_ticks: u64,
}

impl Reel {
    /// Goes on after these whole lines.
    pub(super) fn after(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub(super) fn push(&mut self, step: Step) {
        match step {
            Step::Input(Input::Wait(ticks)) => self.unchecked_ticks += u64::from(ticks),
            Step::Check { .. } if self.tail.last() == Some(&step) => return,
            Step::Check { .. } => self.unchecked_ticks = 0,
            _ => {}
        }
        tape::push(&mut self.tail, step);
        if self.tail.len() > 16 {
            self.text += &tape::write(&self.tail[..14]);
            self.tail.drain(..14);
        }
    }

    pub(super) fn has_input(&self) -> bool {
        !self.text.is_empty() || !matches!(self.tail[..], [] | [Step::Input(Input::Wait(_))])
    }

    pub(super) fn wants_check(&self) -> bool {
        self.unchecked_ticks >= CHECK_EVERY
    }

    /// All of it so far. Nothing later is joined with this, so its length marks a place.
    pub(super) fn text(&mut self) -> &str {
        self.text += &tape::write(&std::mem::take(&mut self.tail));
        &self.text
    }

    /// What was recorded since the last call.
    pub(super) fn take(&mut self) -> String {
        self.text();
        std::mem::take(&mut self.text)
    }
}

impl Extend<Step> for Reel {
    fn extend<T: IntoIterator<Item = Step>>(&mut self, steps: T) {
        steps.into_iter().for_each(|step| self.push(step));
    }
}

/// The steps of text that is known to be a tape.
pub(super) fn steps(text: &str) -> impl Iterator<Item = Step> {
    text.lines().filter_map(|line| Step::parse(line).ok().flatten())
}
