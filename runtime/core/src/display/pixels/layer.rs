//! Words and boxes on the glass, as data: what a menu or the caption is to look like, in units of
//! the design. Two layers can be compared, so that only the parts that differ are drawn.

use super::font::{ADVANCE, Align};
use super::surface::Surface;
use super::{Rect, Rgb};
use crate::display::Invitation;
use crate::display::fitting::width;
use crate::input::Target;
use brick_sdk::{HEIGHT, Look, Point, Screen, WIDTH};
use std::sync::Arc;

/// A size of type: its em, and the height of a line.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Type {
    pub(super) size: f32,
    pub(super) line: i32,
}

impl Type {
    pub(super) const fn new(size: f32, line: i32) -> Self {
        Self { size, line }
    }

    /// How many letters fit.
    pub(super) fn columns(self, width: i32) -> usize {
        (width as f32 / (self.size * ADVANCE)) as usize
    }

    pub(super) fn width(self, text: &str) -> i32 {
        (width(text) as f32 * self.size * ADVANCE).round() as i32
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    Full,
    Dim,
    /// The colour of the glass, for what is in reverse.
    Clear,
}

#[derive(PartialEq)]
enum Figure {
    /// One line, in the middle of the height.
    Text {
        text: String,
        size: f32,
        align: Align,
    },
    Block {
        radius: i32,
    },
    Outline,
    /// A screen's field, as large as fits.
    Picture(Arc<Screen>),
    /// A QR code, as large as fits.
    Code(Arc<Invitation>),
}

#[derive(PartialEq)]
struct Mark {
    rect: Rect,
    ink: Ink,
    figure: Figure,
}

/// What is wiped and drawn as one. A part that can change overlaps no later one.
#[derive(PartialEq)]
struct Part {
    area: Rect,
    marks: Vec<Mark>,
}

#[derive(Default, PartialEq)]
pub(super) struct Layer {
    /// All that it hides. It is empty if there is nothing to show.
    pub(super) area: Rect,
    parts: Vec<Part>,
    /// Where two overlap, the later one counts.
    pub(super) targets: Vec<(Rect, Target)>,
}

impl Layer {
    pub(super) fn new(area: Rect) -> Self {
        Self { area, ..Self::default() }
    }

    /// Begins a part. The marks that follow are in it.
    pub(super) fn part(&mut self, area: Rect) {
        self.parts.push(Part { area, marks: Vec::new() });
    }

    fn mark(&mut self, rect: Rect, ink: Ink, figure: Figure) {
        if let Some(part) = self.parts.last_mut() {
            part.marks.push(Mark { rect, ink, figure });
        }
    }

    pub(super) fn text(&mut self, rect: Rect, text: &str, kind: Type, align: Align, ink: Ink) {
        self.mark(rect, ink, Figure::Text { text: text.into(), size: kind.size, align });
    }

    /// From the top of the rectangle down.
    pub(super) fn lines(&mut self, rect: Rect, lines: &[String], kind: Type, ink: Ink) {
        let mut line = Rect { h: kind.line, ..rect };
        for text in lines {
            self.text(line, text, kind, Align::Left, ink);
            line.y += kind.line;
        }
    }

    pub(super) fn block(&mut self, rect: Rect, radius: i32, ink: Ink) {
        self.mark(rect, ink, Figure::Block { radius });
    }

    pub(super) fn outline(&mut self, rect: Rect) {
        self.mark(rect, Ink::Full, Figure::Outline);
    }

    pub(super) fn picture(&mut self, rect: Rect, screen: &Arc<Screen>) {
        self.mark(rect, Ink::Full, Figure::Picture(screen.clone()));
    }

    pub(super) fn code(&mut self, rect: Rect, invitation: &Arc<Invitation>) {
        self.mark(rect, Ink::Full, Figure::Code(invitation.clone()));
    }

    fn has_parts_of(&self, other: &Self) -> bool {
        let mut pairs = self.parts.iter().zip(&other.parts);
        self.parts.len() == other.parts.len() && pairs.all(|(a, b)| a.area == b.area)
    }
}

impl Surface {
    /// Draws what differs from `old`, which is a layer of the same area.
    pub(super) fn layer(&mut self, layer: &Layer, old: Option<&Layer>) {
        let old = old.filter(|old| old.has_parts_of(layer));
        if old.is_none() && !layer.area.is_empty() {
            self.wipe_glass(self.layout.rect(layer.area));
        }
        for (place, part) in layer.parts.iter().enumerate() {
            if old.is_none_or(|old| old.parts[place] != *part) {
                self.wipe_glass(self.layout.rect(part.area));
                for mark in &part.marks {
                    self.draw_mark(mark);
                }
            }
        }
    }

    fn draw_mark(&mut self, Mark { rect, ink, figure }: &Mark) {
        let rect = self.layout.rect(*rect);
        let glass = self.glass_at(rect.y);
        let colour = match ink {
            Ink::Full => self.palette.ink,
            Ink::Dim => glass.mix(self.palette.ink, self.palette.dim),
            Ink::Clear => glass,
        };
        match figure {
            Figure::Text { text, size, align } => {
                let pen = self.pen(*size, colour, *align).evenly(size * self.layout.scale());
                let x = rect.x as f32 + (rect.w * *align as i32) as f32 / 2.0;
                pen.write(&mut self.canvas, text, x, rect.y + (rect.h - pen.capital()) / 2);
            }
            Figure::Block { radius: 0 } => {
                self.canvas.tint(Rect { h: rect.h.max(1), ..rect }, colour, 1.0);
            }
            Figure::Block { radius } => {
                self.canvas.rounded(rect, self.layout.length(*radius), |_| colour);
            }
            Figure::Outline => self.canvas.outline(rect, self.layout.length(2), colour, 1.0),
            Figure::Picture(screen) => self.thumbnail(rect, screen, glass),
            Figure::Code(invitation) => self.qr_code(rect, &invitation.code),
        }
    }

    /// In black on white whatever the theme, as a camera needs that.
    fn qr_code(&mut self, room: Rect, rows: &[Vec<bool>]) {
        let count = rows.len().max(1) as i32;
        let side = (room.h.min(room.w) / count).max(1);
        let left = room.x + (room.w - count * side) / 2;
        let top = room.y + (room.h - count * side) / 2;
        for (y, row) in (0..).zip(rows) {
            for (x, &is_dark) in (0..).zip(row) {
                let square = Rect::new(left + x * side, top + y * side, side, side);
                self.canvas.tint(square, if is_dark { Rgb::BLACK } else { Rgb::WHITE }, 1.0);
            }
        }
    }

    pub(super) fn thumbnail(&mut self, room: Rect, screen: &Screen, glass: Rgb) {
        let line = self.layout.length(1);
        let side = ((room.h - 4 * line) / HEIGHT).max(1);
        let field = Rect::new(0, 0, side * WIDTH, side * HEIGHT);
        let field = field.moved(room.x + (room.w - field.w) / 2, room.y + (room.h - field.h) / 2);
        self.canvas.tint(field.inset(-2 * line), self.palette.ink, 1.0);
        self.canvas.tint(field.inset(-line), glass, 1.0);
        let dot = side - side / 4;
        for at in Point::all() {
            let cell = screen.get(at);
            let strength = match cell.look() {
                Look::Off => self.palette.ghost,
                Look::On | Look::Blink => 1.0,
                _ => self.palette.dim,
            };
            let square = Rect::new(field.x + at.x * side, field.y + at.y * side, dot, dot);
            self.canvas.tint(square, self.palette.ink_of(cell.tint()), strength);
        }
    }
}
