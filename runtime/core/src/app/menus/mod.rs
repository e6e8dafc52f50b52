//! The menus above the console proper: which are open, and what each one holds.
//!
//! A menu is built afresh from the console and the settings whenever it is shown or pressed. All
//! that lasts is the stack of open ones, each with its selected row.

mod content;
mod context;
mod controls;
mod game;
mod help;
mod id;
mod in_game;
mod online;
mod records;
mod setting;
mod settings;
mod shelf;

pub(super) use content::{Action, Command, Content, Dial, TapeUse};
pub(super) use context::{Context, Lobby};
pub(super) use controls::{ControlsChoice, Rebound};
pub(super) use game::{saved_game, score_name, summary, words};
pub(super) use id::MenuId;
pub(super) use records::{current_table, tables};
pub(super) use shelf::{Previews, PreviewsState};

use brick_sdk::SECOND;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct OpenMenu {
    pub(super) id: MenuId,
    /// The row that the player has moved to. At first there is none, and the menu chooses.
    pub(super) selected: Option<usize>,
}

#[derive(Default)]
pub(super) struct Menus {
    /// The last is on show.
    pub(super) stack: Vec<OpenMenu>,
    /// A popup is out of the way, so that the field can be seen.
    pub(super) is_hidden: bool,
    pub(super) controls: ControlsChoice,
    pub(super) previews: Previews,
}

impl Menus {
    pub(super) fn top(&self) -> Option<&MenuId> {
        self.stack.last().map(|open| &open.id)
    }

    pub(super) fn top_mut(&mut self) -> Option<&mut OpenMenu> {
        self.stack.last_mut()
    }

    /// Whether the menu on show comes with the console's mode, and so can't be closed.
    pub(super) fn is_at_root(&self) -> bool {
        matches!(self.top(), Some(MenuId::Pause | MenuId::GameOver))
    }

    /// The tick at which the menu on show changes by itself.
    pub(super) fn due(&self) -> Option<u64> {
        match self.top()? {
            &MenuId::Rebinding { until: tick, .. } | &MenuId::Quit { ready_at: tick } => Some(tick),
            _ => None,
        }
    }

    /// The player may not have seen the question on show, and be playing on.
    pub(super) fn put_off_quitting(&mut self, now: u64) {
        if let Some(MenuId::Quit { ready_at }) = self.top_mut().map(|open| &mut open.id) {
            *ready_at = now + u64::from(SECOND);
        }
    }

    /// Whether a press of Quit would answer the question on show.
    pub(super) fn asks_to_quit(&self, now: u64) -> bool {
        matches!(self.top(), Some(&MenuId::Quit { ready_at }) if ready_at <= now)
    }

    pub(super) fn open(&mut self, id: MenuId) {
        self.is_hidden = false;
        self.stack.push(OpenMenu { id, selected: None });
    }

    pub(super) fn close(&mut self) {
        self.stack.pop();
    }

    pub(super) fn close_all(&mut self) {
        self.is_hidden = false;
        self.stack.clear();
    }

    /// What the menu on show holds.
    pub(super) fn content(&self, cx: &Context) -> Option<Content> {
        let open = self.stack.last()?;
        let mut content = match &open.id {
            MenuId::Main => shelf::main(cx),
            MenuId::Games => shelf::games(cx, &self.previews),
            MenuId::Game => game::options(cx),
            MenuId::Variants => game::variants(cx),
            MenuId::SavedGames => game::saved_games(cx),
            MenuId::ResumeOrNew => game::resume_or_new(cx),
            MenuId::Records { table } => records::table(cx, *table),
            MenuId::Record(record) => records::record(cx, record),
            MenuId::Online => online::lobby(cx),
            MenuId::Message(text) => online::message(text),
            MenuId::Pause => in_game::pause(cx),
            MenuId::GameOver => in_game::game_over(cx),
            MenuId::Quit { .. } => in_game::quit(cx),
            MenuId::Help { page, .. } => help::page(cx, *page),
            MenuId::Settings => settings::list(cx),
            MenuId::Controls => controls::list(cx, self.controls),
            MenuId::ResetControls => controls::reset(),
            MenuId::Rebinding { control, .. } => controls::rebinding(*control, self.controls),
        };
        content.select(open.selected);
        Some(content)
    }
}
