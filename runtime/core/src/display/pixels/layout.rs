//! Where everything is. The handheld is designed at [`SIZE`], and scaled so that a cell of the
//! field is a whole number of pixels.

use super::Rect;
use crate::input::{Control, Target};
use brick_sdk::{HEIGHT, Point, WIDTH};

pub const SIZE: (i32, i32) = (400, 700);
const PITCH: i32 = 20;

pub(super) const SHELL: Rect = Rect::new(4, 4, 392, 692);
pub(super) const BRAND: Rect = Rect::new(24, 8, 352, 28);
pub(super) const BEZEL: Rect = Rect::new(20, 37, 360, 490);
pub(super) const GLASS: Rect = Rect::new(29, 45, 342, 474);
pub(super) const CAPTION: Rect = Rect::new(34, 459, 332, 58);
const FIELD: Point = Point::new(40, 54);
/// The right edge of the panel.
pub(super) const MARGIN: i32 = 362;

pub(super) struct ShellButton {
    pub(super) control: Control,
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) radius: i32,
}

pub(super) const BUTTONS: [ShellButton; 12] = [
    ShellButton { control: Control::START, x: 164, y: 546, radius: 9 },
    ShellButton { control: Control::PAUSE, x: 212, y: 546, radius: 9 },
    ShellButton { control: Control::Mute, x: 260, y: 546, radius: 9 },
    ShellButton { control: Control::Help, x: 308, y: 546, radius: 9 },
    ShellButton { control: Control::TERMINATE, x: 356, y: 546, radius: 9 },
    ShellButton { control: Control::UP, x: 90, y: 571, radius: 22 },
    ShellButton { control: Control::LEFT, x: 46, y: 615, radius: 22 },
    ShellButton { control: Control::RIGHT, x: 134, y: 615, radius: 22 },
    ShellButton { control: Control::DOWN, x: 90, y: 659, radius: 22 },
    ShellButton { control: Control::AUX, x: 204, y: 628, radius: 17 },
    ShellButton { control: Control::ALT, x: 252, y: 642, radius: 17 },
    ShellButton { control: Control::ACTION, x: 328, y: 627, radius: 35 },
];

#[derive(Clone, Copy)]
pub(super) struct Layout {
    origin: Point,
    pub(super) pitch: i32,
}

impl Layout {
    /// As large as fits, in the middle. Below 4 pixels a cell, the arrow buttons would overlap.
    pub(super) fn new(width: i32, height: i32) -> Self {
        let pitch = (width * PITCH / SIZE.0).min(height * PITCH / SIZE.1).max(4);
        let margin = |room: i32, size: i32| (room - size * pitch / PITCH) / 2;
        Self { origin: Point::new(margin(width, SIZE.0), margin(height, SIZE.1)), pitch }
    }

    /// Pixels to a unit of the design.
    pub(super) fn scale(self) -> f32 {
        self.pitch as f32 / PITCH as f32
    }

    /// A length, which never shrinks to nothing.
    pub(super) fn length(self, units: i32) -> i32 {
        ((units * self.pitch + PITCH / 2) / PITCH).max(1)
    }

    pub(super) fn x(self, units: i32) -> i32 {
        self.origin.x + self.length(units)
    }

    pub(super) fn y(self, units: i32) -> i32 {
        self.origin.y + self.length(units)
    }

    pub(super) fn rect(self, design: Rect) -> Rect {
        let [left, right] = [design.x, design.right()].map(|units| self.x(units));
        Rect::between(left, self.y(design.y), right, self.y(design.bottom()))
    }

    /// The square around a centre.
    pub(super) fn disc(self, x: i32, y: i32, radius: i32) -> Rect {
        Rect::new(self.x(x), self.y(y), 0, 0).inset(-self.length(radius))
    }

    pub(super) fn field(self) -> Rect {
        Rect::new(self.x(FIELD.x), self.y(FIELD.y), WIDTH * self.pitch, HEIGHT * self.pitch)
    }

    /// One of the 4×4 boxes, against the panel's edge.
    pub(super) fn side_box(self, top: i32) -> Rect {
        let side = 4 * (self.pitch * 4 / 5);
        Rect::new(self.x(MARGIN) - side, self.y(top), side, side)
    }

    pub(super) fn target(self, x: i32, y: i32) -> Option<Target> {
        let field = self.field();
        if field.contains(x, y) {
            let cell = Point::new((x - field.x) / self.pitch, (y - field.y) / self.pitch);
            return Some(Target::Cell(cell));
        }
        let near = |button: &ShellButton| {
            let distance = ((x - self.x(button.x)) as f32).hypot((y - self.y(button.y)) as f32);
            distance <= self.length(button.radius + 6) as f32
        };
        BUTTONS.into_iter().find(near).map(|button| Target::Shell(button.control))
    }
}
