//! A game that is played over a network. The console is given its confirmed inputs.

use super::Console;
use super::bookkeeping::Leaving;
use crate::cartridge::Entry;
use crate::tape::Tape;
use brick_sdk::Button;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{HeldButtons, Input, Setup};

impl Console {
    /// For this run only.
    pub fn add_to_shelf(&mut self, entry: Entry) {
        if !self.menu.shelf.contains(&entry) {
            self.menu.shelf.push(entry);
        }
    }

    /// Ends the recording, if there is one, as two consoles' menus differ. It begins again with the
    /// next game that is not online. Returns whether there is one.
    pub fn suspend_recording(&mut self) -> bool {
        self.is_recording_suspended |= self.recording.take().is_some();
        self.is_recording_suspended
    }

    pub(super) fn resume_recording(&mut self) {
        if std::mem::take(&mut self.is_recording_suspended) {
            self.start_recording();
            // The tapes of the games online have left that at two.
            self.record(Step::Players(self.setup().players));
        }
    }

    /// Begins a game of the chosen cartridge, of which this console has one player.
    pub fn begin_online(&mut self, setup: Setup, player: u32) {
        self.put_game_down(Leaving::Menu);
        self.menu.choice.setup.variant = setup.variant;
        self.menu.choice.setup.level = setup.level;
        let backend = self.backend(None);
        let mut game = self.start_new_game(setup, backend);
        game.online_player = Some(player);
        game.input(1, Input::Release(Button::Start));
        self.game = Some(game);
    }

    /// The `check` line for the game, once it has played every tick that it has been given.
    pub fn exact_check(&mut self) -> Option<Step> {
        let game = self.game.as_mut()?;
        game.flush();
        game.check()
    }

    /// The game as it stands, if its cartridge can save.
    pub fn checkpoint(&mut self) -> Option<Vec<u8>> {
        let game = self.game.as_mut()?;
        game.flush();
        game.save_state()
    }

    /// The game's tape, with at most so many ticks.
    pub fn online_tape(&mut self, ticks: u32) -> Option<Tape> {
        let game = self.game.as_mut()?;
        game.flush();
        Some(match game.end() {
            Some(_) if game.time() < ticks => first_ticks(&game.tape(), u32::MAX),
            _ => first_ticks(&game.state.timeline.tape, ticks.min(game.time())),
        })
    }
}

/// The tape up to the moment that a tick has passed. The text depends only on the inputs until
/// then, so two consoles that have played on for different times get the same. It ends with no
/// button down, so that another game can follow it.
fn first_ticks(tape: &Tape, end: u32) -> Tape {
    let mut start = Tape::default();
    let mut held = HeldButtons::default();
    for step in tape.steps() {
        if step.inputs().next().is_none() {
            start.push(step.clone());
        }
        for input in step.inputs() {
            let room = end - start.ticks();
            let is_cut = match input {
                Input::Wait(ticks) => ticks > room,
                _ => room == 0 && end > 0,
            };
            if is_cut {
                start.push(Step::Input(Input::Wait(room)));
                start.extend(held.releases().into_iter().map(Step::Input));
                return start;
            }
            if held.follow(input) {
                start.push(Step::Input(input));
            }
        }
    }
    start.extend(held.releases().into_iter().map(Step::Input));
    start
}
