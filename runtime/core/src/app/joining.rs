//! Two players on one console: who joins with which device, and whose each press is.

use super::phase::Phase;
use super::{App, Screen};
use crate::display::{Menu, Row};
use crate::frame::Mode;
use crate::input::{Control, Controller, Half, Key, Pointer, Source, pad};

impl App {
    /// Whether the game on show is for two who are both here.
    pub(super) fn has_two_here(&self) -> bool {
        let game = self.console.game().filter(|_| self.replay.is_none());
        game.is_some_and(|game| game.players() == 2 && game.online_player.is_none())
    }

    /// Whether the keys are split between two players now. In a menu they never are.
    pub(super) fn is_keyboard_split(&self) -> bool {
        let is_in_play = self.mode == Mode::Playing && self.menus.top().is_none();
        is_in_play && self.has_two_here() && self.seats.share_keyboard()
    }

    /// Whose button it is. `None` for a device that has not joined the game on show.
    pub(super) fn player_of(&self, source: Source) -> Option<u32> {
        if !self.has_two_here() {
            return Some(1);
        }
        let keyboard = self.seats.find(&|it| matches!(it, Controller::Keys(_)));
        match source {
            Source::Pad(id, _) => self.seats.of_pad(id),
            Source::Key(key) if self.seats.share_keyboard() => {
                let (half, _) = Half::of(key)?;
                self.seats.find(&|it| *it == Controller::Keys(half))
            }
            Source::Key(_) => keyboard,
            Source::Pointer(_) => Some(self.pointing_player()),
        }
    }

    /// The player whose field the mouse, or a finger, works.
    pub(super) fn pointing_player(&self) -> u32 {
        let touch = self.seats.find(&|it| *it == Controller::Touch);
        let keyboard = self.seats.find(&|it| matches!(it, Controller::Keys(_)));
        let here = touch.or(keyboard).filter(|_| self.has_two_here());
        self.shown_console().game().and_then(|game| game.online_player).or(here).unwrap_or(1)
    }

    /// What a key does while two share the keyboard. Their hands are all over the letters, so of
    /// the console's own keys only Pause and those that are no letter work.
    pub(super) fn split_control(&self, key: Key) -> Option<Control> {
        let is_safe = |control: &Control| {
            !control.is_for_play() && (key.name().len() > 1 || *control == Control::PAUSE)
        };
        let own = Half::of(key).map(|(_, control)| control);
        own.or(self.bindings.control(key).filter(is_safe))
    }

    /// Holds the game until both players have a device. The pad that began it needs no second press.
    pub(super) fn begin_joining(&mut self) {
        self.phase = Phase::Joining;
        if let Some(id) = self.pads.in_use().filter(|_| self.bindings.is_pad()) {
            self.take_seat(Source::Pad(id, Control::START), Some(Control::START));
        }
    }

    /// While the game waits for its players, seats the device of a press. Returns whether it did.
    pub(super) fn take_seat(&mut self, source: Source, control: Option<Control>) -> bool {
        if !matches!(self.phase, Phase::Joining) || self.menus.top().is_some() {
            return self.take_over_half(source);
        }
        let is_for_play = control.is_some_and(Control::is_for_play);
        let controller = match source {
            Source::Key(key) => match Half::of(key) {
                Some((half, _)) => Some(Controller::Keys(half)),
                None if control == Some(Control::START) => Some(Controller::Keys(Half::Right)),
                None => is_for_play.then_some(Controller::Keys(Half::Left)),
            },
            Source::Pad(id, part) if is_for_play || part == Control::START => {
                self.pads.model(id).map(|model| Controller::Pad { id, model: model.id.clone() })
            }
            Source::Pointer(Pointer::Finger(_)) if is_for_play => Some(Controller::Touch),
            _ => None,
        };
        if !controller.is_some_and(|controller| self.seats.join(controller)) {
            return false;
        }
        self.click();
        self.end_joining();
        true
    }

    /// One player's usual keys lie on both halves, and so may have taken both seats. Before the
    /// first move, or in a pause, a pad can still have one.
    fn take_over_half(&mut self, source: Source) -> bool {
        let Source::Pad(id, _) = source else { return false };
        let is_untouched = self.console.game().is_some_and(|game| !game.state.played);
        let is_open = self.has_two_here() && (is_untouched || self.mode == Mode::Paused);
        let Some(model) = self.pads.model(id).filter(|_| is_open).cloned() else { return false };
        let has_joined = self.seats.take_over(Controller::Pad { id, model: model.id });
        if has_joined {
            self.notify(format!("{} has joined.", model.name));
        }
        has_joined
    }

    fn end_joining(&mut self) {
        if matches!(self.phase, Phase::Joining) && self.seats.are_full() {
            self.phase = Phase::Running;
            if self.settings.countdown && self.dev.is_none() {
                self.begin_countdown();
            }
        }
    }

    pub(super) fn reseat_pad(&mut self, id: pad::Id, model: &pad::Model) {
        if let Some(player) = self.seats.plug_in(id, &model.id) {
            self.notify(format!("Player {player} is back."));
            self.end_joining();
        }
    }

    pub(super) fn joining_menu(&self) -> Menu {
        let row = |player: u32| {
            let device = match self.seats.controller(player) {
                None => "Press a button",
                Some(Controller::Keys(_)) => "Keyboard",
                Some(Controller::Touch) => "Touch",
                Some(&Controller::Pad { id, .. }) => self.pads.model(id).map_or("", |it| &it.name),
            };
            Row { label: format!("Player {player}"), value: device.into(), ..Row::default() }
        };
        let title = "TWO PLAYERS".into();
        if self.screen == Screen::Libretro {
            let text = "Each player: press a button.".into();
            return Menu { title, text, rows: vec![row(1), row(2)], ..Menu::default() };
        }
        let half = |label: &str, arrows: &str, half: Half| {
            let keys = half.keys();
            let buttons = [Control::ACTION, Control::ALT, Control::AUX, Control::EXTRA];
            let value = format!("{arrows}, {}", buttons.map(|it| keys.label(it)).join(" "));
            Row { label: label.into(), value, ..Row::default() }
        };
        let heading = Row { label: "Two on one keyboard:".into(), ..Row::default() };
        let halves = [half("Left", "W A S D", Half::Left), half("Right", "Arrows", Half::Right)];
        Menu {
            title,
            text: "Each player: press a button on your gamepad, or one of your keys.".into(),
            rows: [&[row(1), row(2), Row::default(), heading][..], &halves].concat(),
            ..Menu::default()
        }
    }
}
