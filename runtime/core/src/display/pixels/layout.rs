//! Where everything is. The handheld is designed at [`SIZE`], and scaled so that a cell of the
//! field is a whole number of pixels.

use super::Rect;
use super::shape::{Shape, ShellButton};
use crate::input::{Control, Target};
use brick_sdk::{HEIGHT, Point, WIDTH};

pub const SIZE: (i32, i32) = (Shape::Upright.bounds().w, Shape::Upright.bounds().h);
const PITCH: i32 = 20;
/// How far beside a button a click still presses it.
const CLICK_REACH: i32 = 6;

pub(super) const BRAND: Rect = Rect::new(24, 8, 352, 28);
pub(super) const BEZEL: Rect = Rect::new(20, 37, 360, 490);
pub(super) const GLASS: Rect = Rect::new(29, 45, 342, 474);
pub(super) const CAPTION: Rect = Rect::new(34, 459, 332, 58);
const FIELD: Point = Point::new(40, 54);
/// The right edge of the panel.
pub(super) const MARGIN: i32 = 362;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) shape: Shape,
    /// The pixel at which the design has its zero.
    origin: Point,
    pub(super) pitch: i32,
}

impl Layout {
    /// As large as fits, in the middle. Below 4 pixels a cell, the arrow buttons would overlap.
    pub(super) fn new(width: i32, height: i32, shape: Shape) -> Self {
        let bounds = shape.bounds();
        let pitch = (width * PITCH / bounds.w).min(height * PITCH / bounds.h).max(4);
        let zero = |room: i32, start: i32, size: i32| {
            (room - size * pitch / PITCH) / 2 - start * pitch / PITCH
        };
        let origin = Point::new(zero(width, bounds.x, bounds.w), zero(height, bounds.y, bounds.h));
        Self { shape, origin, pitch }
    }

    pub(super) fn shell(self) -> Rect {
        self.rect(self.shape.bounds().inset(4))
    }

    /// Pixels to a unit of the design.
    pub(super) fn scale(self) -> f32 {
        self.pitch as f32 / PITCH as f32
    }

    /// A length, which never shrinks to nothing.
    pub(super) fn length(self, units: i32) -> i32 {
        self.pixels(units).max(1)
    }

    fn pixels(self, units: i32) -> i32 {
        (units * self.pitch + PITCH / 2).div_euclid(PITCH)
    }

    pub(super) fn x(self, units: i32) -> i32 {
        self.origin.x + self.pixels(units)
    }

    pub(super) fn y(self, units: i32) -> i32 {
        self.origin.y + self.pixels(units)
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
        self.button_near(x, y, CLICK_REACH).map(Target::Shell)
    }

    /// The nearest button, if its edge is within so many units of the design.
    pub(super) fn button_near(self, x: i32, y: i32, reach: i32) -> Option<Control> {
        let gap = |button: &ShellButton| {
            let distance = ((x - self.x(button.x)) as f32).hypot((y - self.y(button.y)) as f32);
            distance as i32 - self.length(button.radius)
        };
        let nearest = self.shape.buttons().iter().min_by_key(|button| gap(button))?;
        (gap(nearest) <= self.pixels(reach)).then_some(nearest.control)
    }
}
