//! A menu's rows, each with what it does.

use super::id::MenuId;
use super::setting::Setting;
use crate::app::config::Screen;
use crate::display::{GRID_COLUMNS, Menu, MenuStyle, Row, RowKind};
use crate::input::Control;
use crate::storage::{Record, SaveInfo};

#[derive(Clone, Debug)]
pub(in crate::app) enum Action {
    Run(Command),
    Turn(Dial),
}

#[derive(Clone, Debug)]
pub(in crate::app) enum Command {
    Open(MenuId),
    Back,
    /// Opens the records, at the table of the game that is chosen or on show.
    OpenRecords,
    /// As Start does on the home screen, where it may ask about a saved game.
    Play,
    /// A new game. After a solved puzzle it is the next level.
    NewGame,
    /// A new game, after which this saved one is no longer offered.
    NewGameInPlaceOf(Box<SaveInfo>),
    Resume,
    ResumeSaved(Box<SaveInfo>),
    Restart,
    QuitToMenu,
    /// By its place on the shelf.
    ChooseCartridge(usize),
    ChooseVariant(u32),
    /// With the tape of the game on show.
    UseGame(TapeUse),
    UseRecord(Box<Record>, TapeUse),
    PlayOnline,
    CopyLink,
    /// From the lobby to the home screen, still online.
    ChangeGame,
    LeaveOnline,
    Rebind(Control),
    ResetControls,
    SetUpPad,
    ToggleFullscreen,
    Quit,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum TapeUse {
    Watch,
    SaveGif,
    PlaySeed,
    RaceGhost,
}

/// A value that Left and Right change.
#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Dial {
    Level,
    Players,
    /// By its place among the variant's options.
    Option(usize),
    Table,
    Setting(Setting),
    /// The device whose controls are listed.
    Device,
    /// Whether they are those of all games, or of the chosen one.
    Scope,
    Preset,
}

#[derive(Default)]
pub(in crate::app) struct Content {
    pub(in crate::app) menu: Menu,
    /// For each row. One that is only read has none.
    actions: Vec<Option<Action>>,
    /// How many pages of text Left and Right turn.
    pub(in crate::app) pages: usize,
}

impl Content {
    pub(super) fn new(style: MenuStyle, title: &str) -> Self {
        let menu = Menu { style, title: title.to_uppercase(), ..Menu::default() };
        Self { menu, ..Self::default() }
    }

    pub(super) fn fact(&mut self, label: &str, value: String) {
        self.add(RowKind::Fact, label, None).value = value;
    }

    pub(super) fn button(&mut self, label: &str, command: Command) -> &mut Row {
        self.add(RowKind::Button, label, Some(Action::Run(command)))
    }

    pub(super) fn link(&mut self, label: &str, id: MenuId) -> &mut Row {
        self.button(label, Command::Open(id))
    }

    /// A libretro front end binds the controls itself.
    pub(super) fn link_to_controls(&mut self, screen: Screen) {
        if screen != Screen::Libretro {
            self.link("Controls", MenuId::Controls);
        }
    }

    pub(super) fn dial(&mut self, label: &str, value: &str, note: &str, dial: Dial) {
        let row = self.add(RowKind::Choice, label, Some(Action::Turn(dial)));
        row.value = value.into();
        row.note = note.into();
    }

    fn add(&mut self, kind: RowKind, label: &str, action: Option<Action>) -> &mut Row {
        let place = self.actions.len();
        self.actions.push(action);
        self.menu.rows.push(Row { kind, label: label.into(), ..Row::default() });
        &mut self.menu.rows[place]
    }

    pub(in crate::app) fn action(&self, row: usize) -> Option<&Action> {
        self.actions.get(row)?.as_ref()
    }

    pub(in crate::app) fn selected_action(&self) -> Option<&Action> {
        self.action(self.menu.selected?)
    }

    /// Whether the first row has a value to change, and another row is selected.
    pub(in crate::app) fn is_below_dial(&self) -> bool {
        matches!(self.action(0), Some(Action::Turn(_))) && self.menu.selected != Some(0)
    }

    /// The rows that do something.
    fn selectable(&self) -> Vec<usize> {
        (0..self.actions.len()).filter(|&row| self.action(row).is_some()).collect()
    }

    /// Selects the wanted row, or the nearest one that does something. With none, the menu's own
    /// choice stands, or else the first.
    pub(super) fn select(&mut self, wanted: Option<usize>) {
        let wanted = wanted.or(self.menu.selected).unwrap_or(0);
        self.menu.selected = self.selectable().into_iter().min_by_key(|row| row.abs_diff(wanted));
    }

    /// The row to which an arrow moves the selection. A list goes round at its ends.
    pub(in crate::app) fn neighbour(&self, arrow: Control) -> Option<usize> {
        let rows = self.selectable();
        let place = rows.iter().position(|&row| Some(row) == self.menu.selected)?;
        let last = rows.len() - 1;
        let is_grid = self.menu.style == MenuStyle::Grid;
        let place = match (arrow, is_grid) {
            (Control::UP, false) | (Control::LEFT, true) => place.checked_sub(1).unwrap_or(last),
            (Control::DOWN, false) | (Control::RIGHT, true) => (place + 1) % rows.len(),
            (Control::UP, true) => place.checked_sub(GRID_COLUMNS)?,
            (Control::DOWN, true) if place / GRID_COLUMNS < last / GRID_COLUMNS => {
                (place + GRID_COLUMNS).min(last)
            }
            _ => return None,
        };
        Some(rows[place])
    }
}
