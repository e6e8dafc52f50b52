//! A tape that is played whenever an author's game starts, so that they begin at its end.

use super::steps::{self, PlayedGame};
use crate::console::Console;
use brick_sdk::Button;
use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{HeldButtons, Input, Setup};

pub(super) struct Opening {
    pub(super) lines: Vec<Option<Step>>,
    /// For all that the tape doesn't set.
    pub(super) setup: Setup,
}

impl Opening {
    /// Puts the tape's last game in play, with no button down. The whole tape is played each time,
    /// as where its games end depends on the build.
    pub(super) fn play(&self, console: &mut Console) -> Result<(), String> {
        let mut games = steps::games(&self.lines, console.scratch(self.setup.clone()))?;
        let Some(PlayedGame { setup, steps }) = games.pop() else { return Ok(()) };
        for step in tape::header(&console.entry().id, &setup) {
            console.choose(&step)?;
        }
        console.follow_memory(&Step::Memory(setup.memory));
        // A recording takes a press only of a button that is up.
        console.input(Input::Release(Button::Start));
        let mut held = HeldButtons::default();
        for step in &steps {
            if matches!(step, Step::Recall(_)) {
                console.follow_memory(step);
            }
            for input in step.inputs() {
                held.follow(input);
                console.input(input);
            }
        }
        for input in held.releases() {
            console.input(input);
        }
        console.take_sounds();
        Ok(())
    }
}
