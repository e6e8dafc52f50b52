//! What the buttons and the pointer do while a menu is open.

use super::App;
use super::choosing::cycle;
use super::menus::{Action, Command, Content, Dial, MenuId};
use crate::display::Hint;
use crate::frame::Mode;
use crate::input::{Control, Source, Target};
use crate::sound::Tune;
use brick_sdk::{SECOND, Sound};
use serde::{Deserialize, Serialize};

/// Of a held arrow, in ticks. The game's own repeat may be too fast to read by.
const REPEAT_DELAY: u32 = SECOND * 2 / 5;
const REPEAT_RATE: u32 = SECOND / 10;

/// An arrow that is held in a menu.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct HeldArrow {
    pub(super) arrow: Control,
    pub(super) repeats_at: u64,
}

impl App {
    pub(super) fn press_in_menu(&mut self, control: Control, source: Source) {
        let Some(content) = self.menu_content() else { return };
        self.notices.dismiss(self.now);
        let was_hidden = std::mem::take(&mut self.menus.is_hidden);
        let top = self.menus.top().cloned();
        match control {
            _ if matches!(top, Some(MenuId::Rebinding { .. })) => self.menus.close(),
            Control::PAUSE if self.mode == Mode::Paused => self.run(Command::Resume),
            Control::Restart | Control::Rewind if self.menus.is_at_root() => {
                self.press_in_console(control, source);
            }
            Control::TERMINATE if self.menus.is_at_root() => self.run(Command::QuitToMenu),
            // A press that brings a popup back does no more, unless it means "play".
            _ if was_hidden && control != Control::START => {}
            Control::START if matches!(top, Some(MenuId::Help { by_button: true, .. })) => {
                self.menus.close_all();
                self.press_in_console(control, source);
            }
            // A pad has A for choosing, so its Start is free to mean what it says.
            Control::START if top == Some(MenuId::Game) && matches!(source, Source::Pad(..)) => {
                self.run(Command::Play);
            }
            Control::ACTION if self.may_quit_by_mistake(&content) => {
                self.menus.put_off_quitting(self.now)
            }
            Control::ACTION | Control::START => self.confirm(&content),
            Control::ALT | Control::TERMINATE => self.go_back(),
            _ if control.is_arrow() => {
                self.menus.put_off_quitting(self.now);
                self.move_in_menu(control, &content);
                let repeats_at = self.now + u64::from(REPEAT_DELAY);
                self.held_arrow = Some(HeldArrow { arrow: control, repeats_at });
            }
            _ => {}
        }
    }

    fn may_quit_by_mistake(&self, content: &Content) -> bool {
        matches!(self.menus.top(), Some(MenuId::Quit { .. }))
            && matches!(content.selected_action(), Some(Action::Run(Command::Quit)))
            && !self.menus.asks_to_quit(self.now)
    }

    /// Moves on through a list, or through a row's values, while an arrow is held.
    pub(super) fn repeat_arrow(&mut self) {
        let now = self.now;
        let Some(HeldArrow { arrow, .. }) = self.held_arrow.take_if(|held| held.repeats_at <= now)
        else {
            return;
        };
        let Some(content) = self.menu_content().filter(|_| !self.menus.is_hidden) else { return };
        if content.pages == 0 {
            self.move_in_menu(arrow, &content);
            self.held_arrow = Some(HeldArrow { arrow, repeats_at: now + u64::from(REPEAT_RATE) });
        }
    }

    fn move_in_menu(&mut self, arrow: Control, content: &Content) {
        let by = if matches!(arrow, Control::LEFT | Control::UP) { -1 } else { 1 };
        if let Some(row) = content.neighbour(arrow) {
            self.select(row);
            self.click();
        } else if content.pages > 0 {
            self.turn_page(by, content.pages);
        } else if matches!(arrow, Control::UP | Control::DOWN) {
            // It is at the edge of a grid.
        } else if let Some(&Action::Turn(dial)) = content.selected_action() {
            self.turn(dial, by);
        } else if matches!(self.menus.top(), Some(MenuId::Records { .. })) {
            self.turn(Dial::Table, by);
        } else {
            self.menus.is_hidden = self.can_show_field();
        }
    }

    /// Whether the popup may be put aside. With the clock stopped, a look at a timed game would
    /// be a gain.
    fn can_show_field(&self) -> bool {
        self.menus.is_at_root() && !self.hides_field()
    }

    fn turn_page(&mut self, by: i32, pages: usize) {
        if let Some(MenuId::Help { page, .. }) = self.menus.top_mut().map(|open| &mut open.id) {
            *page = cycle(*page, by, pages);
        }
        self.click();
    }

    fn select(&mut self, row: usize) {
        let Some(open) = self.menus.top_mut() else { return };
        if open.selected.replace(row) != Some(row) {
            self.slips.clear();
        }
    }

    fn confirm(&mut self, content: &Content) {
        match (content.selected_action(), self.menus.top()) {
            (Some(Action::Run(command)), _) => self.run(command.clone()),
            (Some(&Action::Turn(dial)), _) => self.turn(dial, 1),
            (None, Some(MenuId::Help { page, .. })) if page + 1 < content.pages => {
                self.turn_page(1, content.pages);
            }
            (None, _) => self.go_back(),
        }
    }

    fn go_back(&mut self) {
        match self.menus.top() {
            Some(MenuId::Pause) => self.run(Command::Resume),
            Some(MenuId::GameOver) => self.run(Command::QuitToMenu),
            Some(MenuId::Online) => self.run(Command::ChangeGame),
            _ => {
                self.menus.close();
                self.click();
            }
        }
    }

    pub(super) fn click(&mut self) {
        self.play(Tune::effect(Sound::Move));
    }

    pub(super) fn hover_in_menu(&mut self, target: Target) {
        if let Target::Row(row) | Target::Less(row) | Target::More(row) = target
            && self.menu_content().is_some_and(|content| content.action(row).is_some())
        {
            self.select(row);
        }
    }

    pub(super) fn click_in_menu(&mut self, target: Target) {
        self.hover_in_menu(target);
        let Some(content) = self.menu_content() else { return };
        match target {
            Target::Row(row) if content.action(row).is_some() => self.confirm(&content),
            Target::Less(_) => self.move_in_menu(Control::LEFT, &content),
            Target::More(_) => self.move_in_menu(Control::RIGHT, &content),
            Target::Page(row) => self.select(row),
            Target::Cell(_) => self.menus.is_hidden = false,
            _ => {}
        }
    }

    pub(super) fn menu_hints(&self, content: &Content) -> Vec<Option<Hint>> {
        let prompts = &self.bindings.menu_prompts;
        let (confirm, back) = (self.bindings.confirm(), self.bindings.back());
        let select = match content.selected_action() {
            Some(Action::Run(_)) => prompts.hint(confirm, "Select"),
            Some(Action::Turn(_)) => prompts.left_and_right("Change"),
            None if content.pages > 1 => prompts.left_and_right("Page"),
            None => None,
        };
        let show_field = prompts.left_and_right("Show field").filter(|_| self.can_show_field());
        let is_host = self.online.as_ref().map(|online| online.lobby().is_host);
        let way_out = match is_host {
            None => "Quit to menu",
            Some(true) => "Change game",
            Some(false) => "Leave",
        };
        match self.menus.top() {
            Some(MenuId::Online) if is_host == Some(false) => vec![select],
            _ if self.menus.is_hidden => vec![prompts.hint(Control::ACTION, "Show menu")],
            Some(MenuId::Rebinding { .. }) => Vec::new(),
            _ if self.menus.asks_to_quit(self.now) => {
                vec![select, prompts.hint(back, "Back"), prompts.hint(Control::Quit, "Quit")]
            }
            Some(MenuId::Pause) => {
                // Here Esc doesn't go back, which a player has to be told.
                let leave = prompts.hint(back, way_out).filter(|_| back == Control::TERMINATE);
                vec![select, prompts.hint(Control::PAUSE, "Resume"), leave, show_field]
            }
            Some(MenuId::GameOver) => vec![select, prompts.hint(back, way_out), show_field],
            Some(MenuId::Records { .. }) if content.is_below_dial() => {
                vec![select, prompts.left_and_right("Variant"), prompts.hint(back, "Back")]
            }
            _ => vec![select, prompts.hint(back, "Back")],
        }
    }
}
