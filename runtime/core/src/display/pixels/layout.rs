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
const FIELD: (i32, i32) = (40, 54);
/// The right edge of the panel.
pub(super) const MARGIN: i32 = 362;

/// A button of the shell: what it works, its centre and its radius.
pub(super) const BUTTONS: [(Control, i32, i32, i32); 12] = [
    (Control::START, 164, 546, 9),
    (Control::PAUSE, 212, 546, 9),
    (Control::Mute, 260, 546, 9),
    (Control::Help, 308, 546, 9),
    (Control::TERMINATE, 356, 546, 9),
    (Control::UP, 90, 571, 22),
    (Control::LEFT, 46, 615, 22),
    (Control::RIGHT, 134, 615, 22),
    (Control::DOWN, 90, 659, 22),
    (Control::AUX, 204, 628, 17),
    (Control::ALT, 252, 642, 17),
    (Control::ACTION, 328, 627, 35),
];

#[derive(Clone, Copy)]
pub(super) struct Layout {
    origin: (i32, i32),
    pub(super) pitch: i32,
}

impl Layout {
    /// As large as fits, in the middle.
    pub(super) fn new(width: i32, height: i32) -> Self {
        let pitch = (width * PITCH / SIZE.0).min(height * PITCH / SIZE.1).max(3);
        let margin = |room: i32, size: i32| (room - size * pitch / PITCH) / 2;
        Self { origin: (margin(width, SIZE.0), margin(height, SIZE.1)), pitch }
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
        self.origin.0 + self.length(units)
    }

    pub(super) fn y(self, units: i32) -> i32 {
        self.origin.1 + self.length(units)
    }

    pub(super) fn rect(self, design: Rect) -> Rect {
        let (x, y) = (self.x(design.x), self.y(design.y));
        Rect::new(x, y, self.x(design.right()) - x, self.y(design.bottom()) - y)
    }

    /// The square around a centre.
    pub(super) fn disc(self, x: i32, y: i32, radius: i32) -> Rect {
        Rect::new(self.x(x), self.y(y), 0, 0).inset(-self.length(radius))
    }

    pub(super) fn field(self) -> Rect {
        Rect::new(self.x(FIELD.0), self.y(FIELD.1), WIDTH * self.pitch, HEIGHT * self.pitch)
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
        let near = |&(_, across, down, radius): &(Control, i32, i32, i32)| {
            let distance = ((x - self.x(across)) as f32).hypot((y - self.y(down)) as f32);
            distance <= self.length(radius + 6) as f32
        };
        BUTTONS.into_iter().find(near).map(|button| Target::Shell(button.0))
    }
}
