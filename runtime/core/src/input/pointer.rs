//! The mouse, and fingers on a touch screen.

use super::control::Control;
use brick_sdk::Point;

/// A button of the mouse, or one of several fingers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Left,
    Right,
    Finger(u32),
}

/// What a pointer is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Shell(Control),
    Cell(Point),
}
