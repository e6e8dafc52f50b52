//! What the buttons and the time do to the console when no menu is open.

use super::choosing::{self, cycle};
use super::controls::NOBODY;
use super::menus::{Command, MenuId};
use super::phase::Phase;
use super::{App, slips, spiral};
use crate::frame::Mode;
use crate::input::{Control, Source};
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Input, owner};
use brick_sdk::{Button, Rank, SECOND};

/// What the shortest use of Rewind takes back.
const FIRST_REWIND: u32 = SECOND / 4;

impl App {
    pub(super) fn press_in_console(&mut self, control: Control, source: Source) {
        if let Some(dev) = &mut self.dev {
            if dev.intercept(control, self.mode) {
                return;
            }
            if dev.wants_opening(control, self.mode) {
                return dev.restart(&mut self.console);
            }
        }
        match control {
            _ if self.mode == Mode::Menu => self.press_at_home(control),
            Control::Restart | Control::Rewind if self.online.is_some() => {}
            Control::Restart | Control::Rewind => {
                let may_be_second = slips::takes_second_press(control, source);
                if !self.needs_confirming(control)
                    || self.slips.press(control, may_be_second, self.now)
                {
                    self.restart_or_rewind(control);
                }
            }
            Control::START if self.phase.is_countdown() && self.online.is_none() => {
                self.end_countdown()
            }
            Control::PAUSE | Control::TERMINATE => self.press_button(1, control),
            _ if self.phase.holds_game() => {}
            Control::START => self.press_button(1, control),
            _ => self.press_button(self.player_of(source).unwrap_or(NOBODY), control),
        }
    }

    pub(super) fn press_button(&mut self, player: u32, control: Control) {
        if let Control::Button(button) = control {
            self.send(player, Input::Press(button));
        }
    }

    pub(super) fn release_in_console(&mut self, player: u32, control: Control) {
        self.slips.release(control);
        match control {
            Control::Rewind if self.phase.is_rewinding() => self.phase = Phase::Running,
            Control::Button(button) => self.send(owner(player, button), Input::Release(button)),
            _ => {}
        }
    }

    fn press_at_home(&mut self, control: Control) {
        match control {
            Control::LEFT | Control::RIGHT => {
                let by = if control == Control::LEFT { -1 } else { 1 };
                self.go_to_cartridge(cycle(self.console.place(), by, self.console.shelf().len()));
                self.click();
            }
            Control::ACTION => {
                self.press_button(1, control);
                choosing::restore_options(&mut self.console, &self.settings);
            }
            Control::ALT | Control::TERMINATE => self.run(Command::Open(MenuId::Main)),
            Control::AUX => self.run(Command::Open(MenuId::Game)),
            Control::START if self.has_saved_game() => self.run(Command::Play),
            Control::Restart if self.online.is_none() => self.restart(),
            _ => self.press_button(1, control),
        }
    }

    pub(super) fn go_to_cartridge(&mut self, place: usize) {
        choosing::choose_cartridge(place, &mut self.console, &self.settings);
        if self.online.is_some() {
            self.prefer_variant_for_two();
        }
    }

    /// Online, a variant for two takes the place of the one that a game offers first.
    pub(super) fn prefer_variant_for_two(&mut self) {
        if self.console.label().is_some_and(|info| info.featured == self.console.setup().variant) {
            self.choose_variant_for_two();
        }
    }

    /// Gives the console a player's input, unless it has that button so already.
    pub(super) fn send(&mut self, player: u32, input: Input) {
        if player == NOBODY || self.intercept_online(input) {
            return;
        }
        if input == Input::Press(Button::Start) && self.is_game_over() {
            self.keep_ghosts_seed();
        }
        let mut after = self.held.by_tape;
        let changes_player = after.follow(Input::Player(player));
        if after.follow(input) {
            self.held.by_tape = after;
            if changes_player {
                self.console.input(Input::Player(player));
            }
            self.console.input(input);
        }
    }

    pub(super) fn tap(&mut self, button: Button) {
        for input in Step::Tap(button).inputs() {
            self.send(1, input);
        }
    }

    fn is_game_over(&self) -> bool {
        !matches!(self.mode, Mode::Menu | Mode::Playing | Mode::Paused)
    }

    fn restart(&mut self) {
        self.keep_ghosts_seed();
        self.console.restart();
    }

    /// Whether the control would spoil a game that the player has put effort into.
    fn needs_confirming(&self, control: Control) -> bool {
        let Some(game) = self.console.game().filter(|_| self.dev.is_none()) else { return false };
        let is_unfinished = matches!(self.mode, Mode::Playing | Mode::Paused);
        match control {
            Control::Rewind => !game.state.practice && game.is_repeatable(),
            _ => is_unfinished && game.state.played,
        }
    }

    pub(super) fn restart_from_menu(&mut self) {
        if !self.needs_confirming(Control::Restart)
            || self.slips.press(Control::Restart, true, self.now)
        {
            self.restart();
        }
        // Here only a second press confirms it.
        self.slips.release(Control::Restart);
    }

    fn restart_or_rewind(&mut self, control: Control) {
        if control == Control::Restart {
            return self.restart();
        }
        self.console.rewind(FIRST_REWIND);
        if self.console.game().is_some_and(|game| game.state.practice) {
            self.phase = Phase::Rewinding(0);
        }
    }

    /// The player's attention is elsewhere.
    pub(super) fn pause(&mut self) {
        match (&mut self.replay, &mut self.dev) {
            (Some(replay), _) => replay.paused = true,
            (_, Some(dev)) => dev.frozen = true,
            (None, None) => {
                if self.current_mode() == Mode::Playing {
                    self.tap(Button::Pause);
                }
            }
        }
    }

    /// Whether an author has stopped time in a game in play.
    pub(super) fn is_frozen(&self) -> bool {
        self.dev.as_ref().is_some_and(|dev| dev.frozen)
            && !self.phase.is_rewinding()
            && self.mode == Mode::Playing
    }

    /// Whether the player is not to see the field, as the clock of a timed game stands still.
    pub(super) fn hides_field(&self) -> bool {
        let is_stopped = self.mode == Mode::Paused || self.phase.holds_game();
        is_stopped
            && self.is_timed()
            && self.console.game().is_some_and(|game| !game.state.practice)
    }

    pub(super) fn is_timed(&self) -> bool {
        self.console.variant().is_some_and(|variant| variant.rank == Rank::Time)
    }

    /// Time goes to whatever is on the screen.
    pub(super) fn advance_play(&mut self, ticks: u32) {
        match self.phase {
            Phase::Spiral(tick) if tick + ticks < spiral::TICKS => {
                self.phase = Phase::Spiral(tick + ticks)
            }
            Phase::Spiral(_) => self.phase = Phase::Running,
            Phase::Rewinding(held) => {
                // It gathers speed, so that the start of a long game is within reach.
                let speed = 2 + (held / SECOND).min(30).pow(2);
                self.phase = Phase::Rewinding(held.saturating_add(ticks));
                self.console.rewind(ticks * speed);
            }
            Phase::Joining => {}
            Phase::Countdown(countdown) => self.count_down(countdown, ticks),
            Phase::Running | Phase::GameOver { .. } => {
                if !self.advance_round(ticks) && self.is_console_running() {
                    self.console.input(Input::Wait(ticks));
                }
            }
        }
        if let Some(control) = self.slips.advance(self.now) {
            self.restart_or_rewind(control);
        }
        if self.phase.menu_at().is_some_and(|tick| tick <= self.now) {
            self.show_game_over();
        }
        if self.rebinding().is_some() && self.menus.due().is_some_and(|tick| tick <= self.now) {
            self.menus.close();
        }
        self.repeat_arrow();
    }

    /// Behind a menu, the home screen's demo stands still.
    pub(super) fn is_console_running(&self) -> bool {
        !self.is_frozen() && (self.mode != Mode::Menu || self.menus.top().is_none())
    }
}
