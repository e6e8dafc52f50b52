//! Where everything is. The handheld is designed at [`SIZE`], and scaled so that a cell of the
//! field is a whole number of pixels.

use super::Rect;
use super::shape::{SECOND_SCREEN, Shape, ShellButton};
use crate::input::Control;
use brick_sdk::{HEIGHT, Point, WIDTH};

pub const SIZE: (i32, i32) = (Shape::Upright.bounds().w, Shape::Upright.bounds().h);
pub const PAIR_SIZE: (i32, i32) = (Shape::Pair.bounds().w, Shape::Pair.bounds().h);
/// A size in which the view with no shell has its words beside the field.
pub const FIELD_ONLY_SIZE: (i32, i32) = (1050, SIZE.1);
pub(super) const PITCH: i32 = 20;

pub(super) const BRAND: Rect = Rect::new(24, 8, 352, 28);
const BEZEL: Rect = Rect::new(20, 37, 360, 490);
const GLASS: Rect = Rect::new(29, 45, 342, 474);
pub(super) const FIELD: Rect = Rect::new(40, 54, WIDTH * PITCH, HEIGHT * PITCH);
/// The field and the panel, which is what a menu may cover.
pub(super) const STAGE: Rect = Rect::new(34, 49, 332, 409);
/// For the words under them.
pub(super) const FOOTER: Rect = Rect::new(34, 459, 332, 57);
/// The right edge of the panel.
pub(super) const MARGIN: i32 = 362;

/// With no shell, the words' column ends here. It is as wide as there is room for, between these.
const COLUMN_END: i32 = 22;
const NARROW_COLUMN: i32 = 164;
const WIDE_COLUMN: i32 = 250;

/// What is around the field and the panel.
#[derive(Clone, Copy)]
pub(super) enum Body {
    Shell(Shape),
    /// Only glass, with the status above and the words below.
    Tall,
    /// Only glass, with the words in a column of this width on the left.
    Wide(i32),
}

impl Body {
    /// The one with no shell that has the larger field at this size.
    pub(super) fn bare(width: i32, height: i32) -> Self {
        let narrow = Self::Wide(NARROW_COLUMN);
        let pitch = narrow.pitch(width, height);
        if pitch <= Self::Tall.pitch(width, height) {
            return Self::Tall;
        }
        let spare = width * PITCH / pitch - narrow.bounds().w;
        Self::Wide((NARROW_COLUMN + spare).clamp(NARROW_COLUMN, WIDE_COLUMN))
    }

    /// All of it, in units of the design.
    fn bounds(self) -> Rect {
        match self {
            Self::Shell(shape) => shape.bounds(),
            Self::Tall => BRAND.join(GLASS),
            Self::Wide(column) => Rect::between(COLUMN_END - column - 8, 44, 374, 464),
        }
    }

    /// As large as fits. Below 4 pixels a cell, the arrow buttons would overlap.
    fn pitch(self, width: i32, height: i32) -> i32 {
        let bounds = self.bounds();
        (width * PITCH / bounds.w).min(height * PITCH / bounds.h).max(4)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) body: Body,
    canvas: Rect,
    /// The pixel at which the design has its zero.
    origin: Point,
    pub(super) pitch: i32,
    /// It is moved over to a pair's second screen.
    pub(super) is_second: bool,
}

impl Layout {
    /// As large as fits, in the middle.
    pub(super) fn new(width: i32, height: i32, body: Body) -> Self {
        let bounds = body.bounds();
        let pitch = body.pitch(width, height);
        let zero = |room: i32, start: i32, size: i32| {
            (room - size * pitch / PITCH) / 2 - start * pitch / PITCH
        };
        let origin = Point::new(zero(width, bounds.x, bounds.w), zero(height, bounds.y, bounds.h));
        Self { body, canvas: Rect::new(0, 0, width, height), origin, pitch, is_second: false }
    }

    pub(super) fn shell(self) -> Rect {
        self.rect(self.body.bounds().inset(4))
    }

    pub(super) fn is_pair(self) -> bool {
        matches!(self.body, Body::Shell(Shape::Pair))
    }

    /// The same, moved over to a pair's second screen.
    pub(super) fn second(mut self) -> Self {
        self.origin.x += self.pixels(SECOND_SCREEN);
        Self { is_second: true, ..self }
    }

    /// A part of the design that a pair has across both of its screens.
    pub(super) fn across(self, design: Rect) -> Rect {
        self.rect(Rect { w: design.w + SECOND_SCREEN * i32::from(self.is_pair()), ..design })
    }

    pub(super) fn bezel(self) -> Rect {
        self.across(BEZEL)
    }

    pub(super) fn glass(self) -> Rect {
        if let Body::Shell(_) = self.body { self.across(GLASS) } else { self.canvas }
    }

    /// The part of the glass that is ever drawn on.
    pub(super) fn page(self) -> Rect {
        match self.body {
            Body::Shell(_) => self.glass().inset(self.length(3)),
            _ => self.canvas,
        }
    }

    /// The part of that which one screen has.
    pub(super) fn screen(self) -> Rect {
        if self.is_pair() { self.rect(GLASS).inset(self.length(3)) } else { self.page() }
    }

    /// Where the words go if they are beside the field, in units of the design.
    pub(super) fn column(self) -> Option<Rect> {
        let Body::Wide(width) = self.body else { return None };
        Some(Rect { x: COLUMN_END - width, w: width, ..STAGE })
    }

    pub(super) fn buttons(self) -> &'static [ShellButton] {
        if let Body::Shell(shape) = self.body { shape.buttons() } else { &[] }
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
        self.rect(FIELD)
    }

    /// One of the 4×4 boxes, against the panel's edge.
    pub(super) fn side_box(self, top: i32) -> Rect {
        let side = 4 * (self.pitch * 4 / 5);
        Rect::new(self.x(MARGIN) - side, self.y(top), side, side)
    }

    pub(super) fn cell_at(self, x: i32, y: i32) -> Option<Point> {
        let field = self.field();
        let cell = Point::new((x - field.x) / self.pitch, (y - field.y) / self.pitch);
        field.contains(x, y).then_some(cell)
    }

    /// The nearest button, if its edge is within so many units of the design.
    pub(super) fn button_near(self, x: i32, y: i32, reach: i32) -> Option<Control> {
        let gap = |button: &ShellButton| {
            let distance = ((x - self.x(button.x)) as f32).hypot((y - self.y(button.y)) as f32);
            distance as i32 - self.length(button.radius)
        };
        let nearest = self.buttons().iter().min_by_key(|button| gap(button))?;
        (gap(nearest) <= self.pixels(reach)).then_some(nearest.control)
    }
}
