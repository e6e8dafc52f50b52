//! `--record`: all that the console is told, as one tape.

use super::Console;
use super::reel::{self, Reel};
use brick_sdk::Button;
use brick_sdk::host::Input;
use brick_sdk::host::tape::{self, Step};

impl Console {
    /// From now on everything is recorded, beginning with the game in play if there is one.
    pub fn start_recording(&mut self) {
        self.recording = Some(Reel::default());
        match self.play {
            Some(_) => self.record_resumed_game(),
            None => tape::header(&self.rom().id(), self.menu.setup)
                .into_iter()
                .for_each(|step| self.record_step(step)),
        }
    }

    /// Whether the recording has more to take than the passing of time.
    pub fn has_recorded_input(&self) -> bool {
        self.recording.as_ref().is_some_and(Reel::has_input)
    }

    /// The lines that were recorded since the last call.
    pub fn take_recording(&mut self) -> String {
        self.recording.as_mut().map(Reel::take).unwrap_or_default()
    }

    pub(super) fn record_step(&mut self, step: Step) {
        if let Some(recording) = &mut self.recording {
            recording.push(step);
        }
    }

    /// A recording can't rely on a kept game, so it gets the whole of one that is resumed.
    pub(super) fn record_resumed_game(&mut self) {
        let (Some(play), Some(recording)) = (&mut self.play, &mut self.recording) else { return };
        recording.push(Step::Input(Input::Release(Button::Start)));
        recording.extend(reel::steps(&play.game.recording(&self.menu.rom().id())));
        recording.extend(play.game.practice.then_some(Step::Rewind(0)));
        recording.extend([Step::Repeat(self.menu.setup.repeat), Step::Tap(Button::Pause)]);
    }
}
