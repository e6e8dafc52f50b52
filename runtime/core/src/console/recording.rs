//! A recording of all that the console is told, across games and menus.

use crate::tape::Tape;
use brick_sdk::Button;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Input, RepeatRate};
use std::collections::BTreeSet;

/// Adds a game that has just been resumed, paused. Whoever plays the recording has no such saved
/// game, so it gets the game's whole tape.
pub(super) fn add_resumed_game(
    recording: &mut Tape,
    game: &Tape,
    practice: bool,
    repeat: RepeatRate,
) {
    // A `press` counts only if the button is up, and the recording and the game know nothing of
    // each other's buttons. So those that the game presses are let go before it, and after it.
    let mut pressed = BTreeSet::new();
    for step in game.steps() {
        if let Step::Input(Input::Press(button)) = step {
            pressed.insert(button);
        }
    }
    let releases = pressed.iter().map(|&button| Step::Input(Input::Release(button)));
    recording.extend(releases.clone());
    recording.extend(game.steps());
    if practice {
        recording.push(Step::Rewind(0));
    }
    recording.extend([Step::Repeat(repeat), Step::Tap(Button::Pause)]);
    recording.extend(releases);
}
