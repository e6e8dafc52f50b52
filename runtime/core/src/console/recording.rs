//! A recording of all that the console is told, across games and menus.

use super::game::Game;
use crate::tape::Tape;
use brick_sdk::Button;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{HeldButtons, Input, RepeatRate};

/// What a game's own tape may change, as the recording had it before.
pub(super) struct Choices {
    pub(super) repeat: RepeatRate,
    pub(super) players: u32,
    /// Whose inputs come next.
    pub(super) player: u32,
}

/// Adds a game that has just been resumed, paused. Whoever plays the recording has no such saved
/// game, so it gets the game's whole tape. `players` are those of the next game.
pub(super) fn add_resumed_game(
    recording: &mut Tape,
    game: &mut Game,
    before: Choices,
    players: u32,
) {
    // A `press` counts only if the button is up, and the recording and the game know nothing of
    // each other's buttons. So those that the game presses are let go before it, and after it.
    let tape = game.tape();
    let mut pressed = HeldButtons::default();
    for step in tape.steps() {
        if let Step::Input(input @ (Input::Press(_) | Input::Player(_))) = step {
            pressed.follow(input);
        }
    }
    let last_player = pressed.player();
    pressed.follow(Input::Player(1));
    let releases = || pressed.releases().into_iter().map(Step::Input);
    let turn = |from: u32, to: u32| (from != to).then_some(Step::Input(Input::Player(to)));
    let count = |from: u32, to: u32| (from != to).then_some(Step::Players(to));

    recording.extend(count(before.players, 1));
    recording.extend(turn(before.player, 1));
    recording.extend(releases());
    recording.extend(tape.steps());
    if game.state.practice {
        recording.push(Step::Rewind(0));
    }
    recording.extend([Step::Repeat(before.repeat), Step::Tap(Button::Pause)]);
    recording.extend(count(game.players(), players));
    recording.extend(turn(last_player, 1));
    recording.extend(releases());
    recording.extend(turn(1, before.player));
}
