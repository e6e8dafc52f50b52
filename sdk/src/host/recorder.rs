//! The tape of one game, from the inputs that it is given.

use super::tape::{self, Step};
use super::{Input, Setup};
use crate::Button;
use std::collections::BTreeSet;

#[derive(Clone, Debug)]
pub struct Recorder {
    steps: Vec<Step>,
    down: BTreeSet<Button>,
}

impl Recorder {
    pub fn new(cartridge: &str, setup: &Setup) -> Self {
        Self { steps: tape::header(cartridge, setup), down: BTreeSet::new() }
    }

    pub fn input(&mut self, input: Input) {
        match input {
            // These do nothing, but joined into a `tap` they would.
            Input::Press(button) if !self.down.insert(button) => {}
            Input::Release(button) if !self.down.remove(&button) => {}
            _ => tape::push(&mut self.steps, Step::Input(input)),
        }
    }

    pub fn tape(&self) -> String {
        tape::write(&self.steps)
    }
}
