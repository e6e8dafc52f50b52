//! The shapes of the handheld. The glass is in the same place in each, and the shell differs.

use super::Rect;
use crate::input::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// With the buttons under the glass.
    Upright,
    /// With a thumb's buttons on each side of the glass, for a phone that is held sideways.
    Sideways,
    /// With a glass that is wide enough for two screens, and no buttons.
    Pair,
}

/// How far the second screen is to the right of the first.
pub(super) const SECOND_SCREEN: i32 = 342;

#[derive(Clone, Copy)]
pub(super) struct ShellButton {
    pub(super) control: Control,
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) radius: i32,
}

const fn button(control: Control, x: i32, y: i32, radius: i32) -> ShellButton {
    ShellButton { control, x, y, radius }
}

const UPRIGHT: &[ShellButton] = &[
    button(Control::Rewind, 38, 546, 9),
    button(Control::START, 164, 546, 9),
    button(Control::PAUSE, 212, 546, 9),
    button(Control::Mute, 260, 546, 9),
    button(Control::Help, 308, 546, 9),
    button(Control::TERMINATE, 356, 546, 9),
    button(Control::UP, 90, 571, 22),
    button(Control::LEFT, 46, 615, 22),
    button(Control::RIGHT, 134, 615, 22),
    button(Control::DOWN, 90, 659, 22),
    button(Control::EXTRA, 162, 654, 9),
    button(Control::AUX, 204, 628, 17),
    button(Control::ALT, 252, 642, 17),
    button(Control::ACTION, 328, 627, 35),
];

const SIDEWAYS: &[ShellButton] = &[
    button(Control::Help, -200, 80, 16),
    button(Control::Mute, -120, 80, 16),
    button(Control::TERMINATE, -40, 80, 16),
    button(Control::PAUSE, 480, 80, 16),
    button(Control::START, 560, 80, 16),
    button(Control::Rewind, -204, 170, 16),
    button(Control::EXTRA, 600, 190, 16),
    button(Control::UP, -120, 256, 36),
    button(Control::LEFT, -194, 330, 36),
    button(Control::RIGHT, -46, 330, 36),
    button(Control::DOWN, -120, 404, 36),
    button(Control::AUX, 455, 280, 31),
    button(Control::ALT, 455, 400, 31),
    button(Control::ACTION, 572, 335, 54),
];

impl Shape {
    /// All of it, in units of the design.
    pub(super) const fn bounds(self) -> Rect {
        match self {
            Self::Upright => Rect::new(0, 0, 400, 700),
            Self::Sideways => Rect::new(-260, 0, 920, 546),
            Self::Pair => Rect::new(0, 0, 400 + SECOND_SCREEN, 546),
        }
    }

    /// Of the names under the buttons.
    pub(super) fn print_size(self) -> i32 {
        match self {
            Self::Upright | Self::Pair => 10,
            Self::Sideways => 16,
        }
    }

    pub(super) fn buttons(self) -> &'static [ShellButton] {
        match self {
            Self::Upright => UPRIGHT,
            Self::Sideways => SIDEWAYS,
            Self::Pair => &[],
        }
    }
}
