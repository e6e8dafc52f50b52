//! The mouse, and fingers on a touch screen.

use super::control::Control;
use brick_sdk::Point;

/// A button of the mouse, or one of several fingers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Left,
    Middle,
    Right,
    Finger(u32),
}

/// What a pointer is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A button of the shell, or a hint.
    Shell(Control),
    Cell(Point),
    /// A row or a tile of the menu, by its number.
    Row(usize),
    /// The arrow to the left of a row's value.
    Less(usize),
    /// The arrow to the right of it.
    More(usize),
    /// The arrow to the menu's previous or next page, which has this row.
    Page(usize),
}
