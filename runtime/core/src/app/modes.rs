//! What follows from each change of the console's mode: a menu, a countdown, or a wait for players.

use super::App;
use super::countdown::Countdown;
use super::menus::MenuId;
use super::online::Online;
use super::phase::Phase;
use crate::frame::Mode;
use crate::input::Seats;
use crate::sound::Tune;
use brick_sdk::host::Input;
use brick_sdk::{SECOND, Sound};

/// After a game, its menu waits this long. The player sees what happened, and a late press of A
/// begins no new game.
const GAME_OVER_GUARD: u32 = SECOND;

impl App {
    pub(super) fn count_down(&mut self, mut countdown: Countdown, ticks: u32) {
        let before = countdown.number();
        countdown.advance(ticks);
        self.phase = Phase::Countdown(countdown);
        if countdown.number() == 0 {
            self.end_countdown();
        } else if countdown.number() != before {
            self.play(Tune::effect(Sound::Turn));
        }
    }

    /// What the player holds by now goes down with the first tick.
    pub(super) fn end_countdown(&mut self) {
        self.phase = Phase::Running;
        for (player, control) in self.held.by_each() {
            if control.is_for_play() {
                self.press_button(player, control);
            }
        }
    }

    /// Ends the wait for the menu of a game that is over.
    pub(super) fn show_game_over(&mut self) {
        if self.phase.menu_at().is_some() {
            self.phase = Phase::Running;
            self.menus.open(MenuId::GameOver);
        }
    }

    /// The console's, unless a game over a network is paused. That is no pause to the console,
    /// which has yet to play the ticks that are under way.
    pub(super) fn current_mode(&mut self) -> Mode {
        let mode = self.console.sync();
        if self.online.as_ref().is_some_and(Online::is_paused) { Mode::Paused } else { mode }
    }

    /// Opens and closes what belongs to each mode, if the mode or the game has changed.
    pub(super) fn follow_mode(&mut self) {
        let mode = self.current_mode();
        let game_id = self.console.game().map(|game| game.state.id.as_str());
        let is_new_game = game_id != self.game_id.as_deref();
        if mode == self.mode && !is_new_game {
            return;
        }
        self.game_id = game_id.map(String::from);
        let before = std::mem::replace(&mut self.mode, mode);
        self.menus.close_all();
        self.slips.clear();
        // Online, the friend can move on from a game whose replay is on show.
        self.replay.take_if(|replay| replay.is_from_menu);
        if is_new_game || !self.phase.is_rewinding() {
            self.phase = Phase::Running;
        }
        if mode == Mode::Menu {
            self.seats = Seats::default();
        }
        if mode == Mode::Playing && self.has_two_here() && !self.seats.are_full() {
            return self.begin_joining();
        }
        // An author wants the game alone, at once.
        if self.dev.is_some() {
            return;
        }
        match mode {
            Mode::Paused => self.menus.open(MenuId::Pause),
            Mode::Won | Mode::Lost | Mode::Drawn => {
                self.phase = Phase::GameOver { menu_at: self.now + u64::from(GAME_OVER_GUARD) };
            }
            // Either player may have begun or resumed it, so both need the warning.
            Mode::Playing if self.online.is_some() => self.start_counting(),
            Mode::Playing if self.settings.countdown && !self.phase.is_rewinding() => {
                let is_puzzle = self.console.variant().is_some_and(|variant| variant.puzzle);
                let is_return = !is_new_game && before == Mode::Paused && !is_puzzle;
                let is_match = self.has_two_here() || self.ghost.is_some();
                if is_return || is_new_game && (self.is_timed() || is_match) {
                    self.begin_countdown();
                }
            }
            _ => {}
        }
    }

    /// A game that waits for the player's move needs none, even if it is timed.
    pub(super) fn begin_countdown(&mut self) {
        // Only at a tick does a cartridge tell whether it waits.
        self.console.input(Input::Wait(1));
        let is_playing = self.console.sync() == Mode::Playing;
        if is_playing && self.console.game().is_some_and(|game| game.runs_by_itself()) {
            self.start_counting();
        }
    }

    fn start_counting(&mut self) {
        self.phase = Phase::Countdown(Countdown::new());
        self.play(Tune::effect(Sound::Turn));
    }
}
