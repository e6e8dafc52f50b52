//! Making the view: the console's frame, and all that the player sees around it.

use super::ghost::Ghost;
use super::menus::{self, Content, Context, MenuId};
use super::online::Online;
use super::phase::Phase;
use super::{App, choosing, spiral};
use crate::console::letter;
use crate::display::{Appearance, Hint, Menu, MenuStyle, View, blink};
use crate::frame::{Frame, Mode, score_text};
use crate::input::Control;
use crate::settings::Settings;
use brick_sdk::host::text;
use brick_sdk::{Rank, Screen};

impl App {
    /// Returns the view, and the ticks until it may change with no input.
    pub(super) fn make_view(&mut self) -> (View, Option<u32>) {
        let is_loading = self.load_previews();
        let mut view = View::of(self.frame());
        view.is_second_own = self.pointing_player() == 2;
        let mut due = match &self.replay {
            Some(replay) => {
                view.status = replay.status();
                view.caption = self.bindings.menu_prompts.in_caption(&view.caption);
                view.hints = replay.hints(&self.bindings.menu_prompts, self.bindings.back());
                view.menu = replay.menu(&self.bindings.menu_prompts);
                replay.due()
            }
            None => {
                self.add_words(&mut view);
                self.add_menu(&mut view);
                self.add_animation(&mut view).or(is_loading.then_some(1))
            }
        };
        if let Some(setup) = &self.pads.setup {
            let (title, text) = ("SET UP THE GAMEPAD".into(), setup.question());
            view.menu = Some(Menu { title, text, ..Menu::default() });
            // The pad's own buttons are answers.
            let cancel = self.bindings.menu_prompts.hint(Control::TERMINATE, "Cancel");
            view.hints = cancel.into_iter().filter(|_| !self.bindings.is_pad()).collect();
        }
        let hold_up = self.online.as_ref().and_then(Online::hold_up);
        let notice = hold_up.or(self.slip_notice()).or(self.notices.text(self.now)).or(view.notice);
        view.notice = notice.map(|notice| text::clean(&notice));
        view.pressed = self.held.down();
        if self.screen == super::Screen::Terminal {
            view.sideways_keys = self.bindings.sideways_keys();
        }
        view.muted = self.settings.muted;
        let Settings { theme, fade, field_only, .. } = self.settings;
        view.appearance = Appearance { theme, fade, field_only, labels: self.bindings.labels() };
        let stands_still = view.menu.is_some() || self.phase.is_countdown();
        if let Some((dark, ticks)) = blink(&view.frame, self.now).filter(|_| !stands_still) {
            view.dark = dark;
            due = due.into_iter().chain([ticks]).min();
        }
        (view, due)
    }

    /// The frame of the console on show, with what the app adds to its game.
    pub(super) fn frame(&self) -> Frame {
        let mut frame = self.shown_console().frame();
        let game = self.console.game().filter(|_| self.replay.is_none());
        if let (Some(ghost), Some(game), Some(info)) = (&self.ghost, game, self.console.label()) {
            ghost.add_to(&mut frame, game, info);
        }
        if let Some(online) = self.online.as_ref().filter(|_| game.is_some()) {
            online.show_in(&mut frame);
        }
        frame
    }

    /// Returns whether there are more to load.
    fn load_previews(&mut self) -> bool {
        let Some(open) = self.menus.top_mut().filter(|open| open.id == MenuId::Games) else {
            return false;
        };
        let selected = open.selected.unwrap_or(self.console.place());
        self.menus.previews.load_near(selected, &mut self.console)
    }

    pub(super) fn menu_context(&self) -> Context<'_> {
        Context {
            console: &self.console,
            two_players: self.frame().two_players,
            lobby: self.online.as_ref().map(Online::lobby),
            can_go_online: self.secrets.is_some(),
            settings: &self.settings,
            screen: self.screen,
            pad: self.pads.current(),
            game_prompts: &self.bindings.game_prompts,
            is_dev: self.dev.is_some(),
            asks_to_restart: self.slips.waiting() == Some(Control::Restart),
        }
    }

    pub(super) fn menu_content(&self) -> Option<Content> {
        self.menus.content(&self.menu_context())
    }

    /// The heading, the caption and the hints, as they are with no menu open.
    fn add_words(&self, view: &mut View) {
        let prompts = &self.bindings.menu_prompts;
        let hints = match self.mode {
            Mode::Menu => self.add_home(view),
            Mode::Fault => {
                view.caption = self.fault.clone().unwrap_or_else(|| view.caption.clone());
                vec![
                    prompts.hint(Control::START, "Play again"),
                    prompts.hint(Control::TERMINATE, "Quit to menu"),
                ]
            }
            _ if matches!(self.phase, Phase::Joining) => {
                vec![prompts.hint(Control::TERMINATE, "Quit to menu")]
            }
            _ if self.phase.is_countdown()
                && self.bindings.is_keyboard()
                && self.online.is_none() =>
            {
                vec![prompts.hint(Control::START, "Skip"), prompts.hint(Control::PAUSE, "Pause")]
            }
            Mode::Playing | Mode::Paused if self.dev.is_some() => Vec::new(),
            Mode::Playing | Mode::Paused => {
                // A long caption needs the room.
                let has_room = view.caption.lines().count() <= 2;
                let hints = [(Control::PAUSE, "Pause"), (Control::Help, "How to play")];
                hints.map(|(control, does)| prompts.hint(control, does).filter(|_| has_room)).into()
            }
            Mode::Won | Mode::Lost | Mode::Drawn => {
                let next = if self.console.has_next_level() { "Next level" } else { "Play again" };
                vec![
                    prompts.hint(Control::START, next),
                    prompts.hint(Control::TERMINATE, "Quit to menu"),
                ]
            }
        };
        view.hints = hints.into_iter().flatten().collect();
        if !matches!(self.mode, Mode::Menu | Mode::Fault) {
            view.caption = self.bindings.game_prompts.in_caption(&view.caption);
            view.second_caption = self.bindings.game_prompts.in_caption(&view.second_caption);
        }
        if let Some(player) = self.console.game().and_then(|game| game.online_player) {
            view.position = format!("You are P{player}");
        }
        if let Some(dev) = &self.dev {
            view.status = dev.status(self.mode, &self.console, &self.settings.keys);
            view.notice = dev.error.clone();
        }
    }

    /// The words of the home screen. Returns its hints.
    fn add_home(&self, view: &mut View) -> Vec<Option<Hint>> {
        let console = &self.console;
        let prompts = &self.bindings.menu_prompts;
        let count = console.shelf().len();
        let other_games = prompts.left_and_right("Game").filter(|_| count > 1);
        let menu = prompts.hint(self.bindings.back(), "Menu");
        view.position = format!("{} of {count}", console.place() + 1);
        let (Some(info), Some(variant)) = (console.label(), console.variant()) else {
            // Its caption says why it can't be loaded.
            view.heading = console.entry().name.to_uppercase();
            return vec![other_games, menu];
        };
        view.heading = format!("{}  {}", letter(console.place()), view.frame.heading());
        let setup = console.setup();
        let mut facts = Vec::new();
        if let Some(lobby) = self.online.as_ref().map(Online::lobby) {
            let friend =
                if lobby.has_friend { "your friend is here" } else { "waiting for a friend" };
            facts.push(format!("Online: {friend}"));
        } else if let Some(save) = menus::saved_game(console) {
            let rank = save.rank.unwrap_or(Rank::Score);
            let name = menus::score_name(rank).to_lowercase();
            facts.push(format!("Saved game, {name} {}", score_text(save.score, rank)));
        }
        if info.is_duel(&info.fit(setup.clone())) {
            facts.push("Duel for two players".into());
        }
        for option in info.options_of(setup.variant) {
            match choosing::choice_of(option, setup) {
                0 => {}
                choice => {
                    facts.push(format!(
                        "{}: {}",
                        menus::words(&option.name),
                        option.choices[choice]
                    ));
                }
            }
        }
        view.caption = if facts.is_empty() {
            self.bindings
                .game_prompts
                .in_help(menus::summary(info, setup.variant), info.takes_extra)
        } else {
            facts.join(", ")
        };
        vec![
            prompts.hint(Control::START, "Play"),
            menu,
            other_games,
            prompts.hint(Control::ACTION, "Variant").filter(|_| info.variants.len() > 1),
            prompts.up_and_down("Level").filter(|_| variant.levels > 1),
            prompts.hint(Control::AUX, "Options"),
        ]
    }

    fn add_menu(&self, view: &mut View) {
        if matches!(self.phase, Phase::Joining) {
            view.menu = Some(self.joining_menu());
        }
        let Some(content) = self.menu_content().filter(|_| !self.phase.is_rewinding()) else {
            return;
        };
        view.hints = self.menu_hints(&content).into_iter().flatten().collect();
        if self.mode == Mode::Menu || content.menu.style != MenuStyle::Popup {
            view.caption.clear();
        }
        view.menu = Some(content.menu).filter(|_| !self.menus.is_hidden);
    }

    /// What takes the place of the game's picture. Returns the ticks until the picture may change.
    fn add_animation(&self, view: &mut View) -> Option<u32> {
        if self.hides_field() {
            for screen in view.frame.screens_mut() {
                *screen = Screen::default();
            }
            view.caption.clear();
            view.second_caption.clear();
        }
        if self.is_frozen() {
            view.frame.mode = Mode::Paused;
        }
        match self.phase {
            Phase::Spiral(tick) => {
                spiral::draw(tick, &mut view.frame.screen);
                Some(1)
            }
            Phase::Countdown(countdown) => {
                for screen in view.frame.screens_mut() {
                    countdown.draw(screen);
                }
                Some(countdown.due())
            }
            Phase::Rewinding(_) => Some(2),
            Phase::Joining => None,
            _ => {
                let ghost = self.ghost.as_ref().filter(|_| self.mode == Mode::Playing);
                let due = self.console.due().into_iter().chain(ghost.and_then(Ghost::due)).min();
                due.filter(|_| self.is_console_running())
            }
        }
    }

    /// Says what it takes, after one short press of Restart or Rewind.
    fn slip_notice(&self) -> Option<String> {
        let control = self.slips.waiting()?;
        let button = self.bindings.menu_prompts.button(control);
        Some(match control {
            Control::Rewind => format!("Hold {button} to rewind. A rewound game sets no record."),
            _ if self.menus.top().is_some() => "Press again to restart.".into(),
            _ => format!("Hold {button} or press it again to restart."),
        })
    }
}
