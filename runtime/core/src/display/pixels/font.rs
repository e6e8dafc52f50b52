//! Text, in DejaVu Sans Mono Bold.

use super::{Canvas, Rgb, glyph};
use ab_glyph_rasterizer::point;

/// The font's measures, as shares of its em.
pub(super) const ADVANCE: f32 = 0.602;
const CAPITAL: f32 = 0.729;

/// Each is the halves of a line's width that lie to the left of where it is put.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Align {
    Left = 0,
    Centre = 1,
    Right = 2,
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    /// The em, in pixels.
    size: f32,
    /// From one letter to the next.
    advance: f32,
    pub(super) colour: Rgb,
    pub(super) alpha: f32,
    align: Align,
}

impl Pen {
    /// The size is adjusted so that capitals are a whole number of pixels high, and so are sharp.
    pub(super) fn new(size: f32, colour: Rgb, align: Align) -> Self {
        let size = (size * CAPITAL).round().max(1.0) / CAPITAL;
        Self { size, advance: size * ADVANCE, colour, alpha: 1.0, align }
    }

    /// With the spacing of exactly this em, so that a line has the same columns at every scale.
    pub(super) fn evenly(self, size: f32) -> Self {
        Self { advance: size * ADVANCE, ..self }
    }

    /// Moves the top of the capitals as little as keeps all of this letter between two heights.
    pub(super) fn top_within(self, letter: char, top: i32, highest: i32, lowest: i32) -> i32 {
        let (above, below) = glyph::reach(letter, self.size);
        let baseline = (top + self.capital()).min(lowest - below).max(highest + above);
        baseline - self.capital()
    }

    pub(super) fn capital(self) -> i32 {
        (self.size * CAPITAL).round() as i32
    }

    /// Writes one line, with the tops of its capitals at `top`.
    pub(super) fn write(self, canvas: &mut Canvas, text: &str, x: f32, top: i32) {
        let width = text.chars().count() as f32 * self.advance;
        let bearing = (self.advance - self.size * ADVANCE) / 2.0;
        let left = x - width * f32::from(self.align as u8) / 2.0 + bearing;
        for (place, letter) in text.chars().enumerate() {
            let at = point(left + place as f32 * self.advance, (top + self.capital()) as f32);
            glyph::draw(letter, at, self.size, |x, y, cover| {
                canvas.dot(x, y, self.colour, self.alpha * cover);
            });
        }
    }
}
