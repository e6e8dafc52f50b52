//! The tape of one game, from the inputs that it is given.

use super::tape::{self, Step};
use super::{HeldButtons, Input, Setup};

#[derive(Clone, Debug)]
pub struct Recorder {
    steps: Vec<Step>,
    held: HeldButtons,
}

impl Recorder {
    pub fn new(cartridge: &str, setup: &Setup) -> Self {
        Self { steps: tape::header(cartridge, setup), held: HeldButtons::default() }
    }

    pub fn input(&mut self, input: Input) {
        // A press of a button that is down does nothing, but joined into a `tap` it would.
        if self.held.follow(input) {
            tape::push(&mut self.steps, Step::Input(input));
        }
    }

    pub fn tape(&self) -> String {
        tape::write(&self.steps)
    }
}
