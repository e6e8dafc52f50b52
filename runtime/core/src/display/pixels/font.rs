//! Text, in DejaVu Sans Mono Bold.

use super::{Canvas, Rgb};
use ab_glyph::{Font, FontRef, PxScale, point};
use std::sync::LazyLock;

static FONT: LazyLock<Option<FontRef<'static>>> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans_mono::bold()).ok());

/// The font's measures, as shares of its em.
const ADVANCE: f32 = 0.602;
const CAPITAL: f32 = 0.729;
const LINE: f32 = 1.164;

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    /// The em, in pixels.
    size: f32,
    colour: Rgb,
    alpha: f32,
    align: Align,
}

impl Pen {
    /// The size is adjusted so that capitals are a whole number of pixels high, and so are sharp.
    pub(super) fn new(size: f32, colour: Rgb, align: Align) -> Self {
        Self { size: (size * CAPITAL).round().max(1.0) / CAPITAL, colour, alpha: 1.0, align }
    }

    pub(super) fn faint(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }

    pub(super) fn coloured(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    pub(super) fn advance(self) -> f32 {
        self.size * ADVANCE
    }

    pub(super) fn capital(self) -> i32 {
        (self.size * CAPITAL).round() as i32
    }

    /// Writes one line, with the tops of its capitals at `top`.
    pub(super) fn write(self, canvas: &mut Canvas, text: &str, x: f32, top: i32) {
        let Some(font) = &*FONT else { return };
        let width = text.chars().count() as f32 * self.advance();
        let left = match self.align {
            Align::Left => x,
            Align::Centre => x - width / 2.0,
            Align::Right => x - width,
        };
        for (place, letter) in text.chars().enumerate() {
            let at = point(left + place as f32 * self.advance(), (top + self.capital()) as f32);
            let glyph =
                font.glyph_id(letter).with_scale_and_position(PxScale::from(self.size * LINE), at);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                let (x, y) = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
                canvas.dot(x, y, self.colour, self.alpha * cover.min(1.0));
            });
        }
    }
}
