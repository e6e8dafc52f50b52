//! What the buttons and the time do to the console when no menu is open, and what follows from
//! each change of its mode.

use super::choosing::{self, cycle};
use super::controls::NOBODY;
use super::countdown::Countdown;
use super::menus::{Command, MenuId};
use super::online::Online;
use super::phase::Phase;
use super::{App, slips, spiral};
use crate::frame::Mode;
use crate::input::{Control, Pointer, Seats, Source};
use crate::sound::Tune;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Input, owner};
use brick_sdk::{Button, Look, Point, Rank, SECOND, Screen, Sound};

/// What the shortest use of Rewind takes back.
const FIRST_REWIND: u32 = SECOND / 4;
/// After a game, its menu waits this long. The player sees what happened, and a late press of A
/// begins no new game.
const GAME_OVER_GUARD: u32 = SECOND;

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

    fn press_button(&mut self, player: u32, control: Control) {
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
    fn send(&mut self, player: u32, input: Input) {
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

    fn is_timed(&self) -> bool {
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

    fn count_down(&mut self, mut countdown: Countdown, ticks: u32) {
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
    fn end_countdown(&mut self) {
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
    fn current_mode(&mut self) -> Mode {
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

    pub(super) fn click_cell(&mut self, pointer: Pointer, at: Point) {
        // A finger can't hover, so its first tap only moves the cursor.
        let only_points = matches!(pointer, Pointer::Finger(_)) && self.cursor() != Some(at);
        if self.point(at) && !only_points {
            let control = if pointer == Pointer::Right { Control::ALT } else { Control::ACTION };
            self.press(Source::Pointer(pointer), control);
        }
    }

    /// A middle click on a number is A, which in Minesweeper opens the cells around it.
    pub(super) fn open_around(&mut self, at: Point) {
        let look = self.pointed_screen().get(at).look();
        if matches!(look, Look::Glyph('0'..='9')) && self.point(at) {
            self.press(Source::Pointer(Pointer::Middle), Control::ACTION);
        }
    }

    fn cursor(&mut self) -> Option<Point> {
        self.pointed_screen().cursor()
    }

    fn pointed_screen(&mut self) -> Screen {
        self.follow_online();
        self.console.sync();
        self.frame().of_player(self.pointing_player()).screen
    }

    /// Puts the game's cursor under the mouse. Returns whether a click there means anything.
    pub(super) fn point(&mut self, at: Point) -> bool {
        let is_running = self.mode == Mode::Playing && !self.phase.holds_game();
        let Some(before) = self.cursor().filter(|_| is_running) else { return false };
        if before != at {
            self.send(self.pointing_player(), Input::PointAt(at));
        }
        // Beside the board the cursor stays behind, and a click must not act on it there.
        self.cursor().is_some_and(|after| after.y == at.y)
    }
}
