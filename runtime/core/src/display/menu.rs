//! A menu, as a display is to draw it. What its rows do is the app's business.

use super::Invitation;
use brick_sdk::Screen;
use std::sync::Arc;

/// The tiles in each row of a [`MenuStyle::Grid`], on every display.
pub const GRID_COLUMNS: usize = 4;
/// A menu's text, wrapped to this width, has at most [`TEXT_LINES`] lines. Every display shows that.
pub const TEXT_COLUMNS: usize = 32;
pub const TEXT_LINES: usize = 14;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Menu {
    pub style: MenuStyle,
    pub title: String,
    /// Above the rows.
    pub text: String,
    /// Under the text.
    pub invitation: Option<Arc<Invitation>>,
    /// There may be more than fit. A display shows the page that has the selected one.
    pub rows: Vec<Row>,
    pub selected: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MenuStyle {
    /// It covers the field and the panel. The selected row's note is under the rows.
    #[default]
    List,
    /// A short list over the field, which leaves the panel in sight.
    Popup,
    /// As a list, with each row's note under that row.
    Described,
    /// Tiles, each with its picture, label, value and note.
    Grid,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub kind: RowKind,
    pub label: String,
    /// On the right.
    pub value: String,
    pub note: String,
    /// In a grid. Only its field is shown.
    pub picture: Option<Arc<Screen>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowKind {
    /// It is only read, and is never selected.
    #[default]
    Fact,
    Button,
    /// Left and Right change its value, which has an arrow on each side.
    Choice,
}
