//! One cell of the glass: a ring around a dot, or a glyph.

use super::font::{Align, Pen};
use super::surface::Surface;
use super::{Rect, Rgb};
use brick_sdk::{Look, Tint};

/// What is left of a brick at each step after it goes off.
pub(super) const AFTERGLOW: [f32; 3] = [0.3, 0.16, 0.07];

/// All that decides a cell's pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CellStyle {
    pub(super) look: Look,
    pub(super) tint: Option<Tint>,
    pub(super) cursor: bool,
    /// A step of [`AFTERGLOW`].
    pub(super) fading: Option<usize>,
}

impl Surface {
    pub(super) fn cell(&mut self, square: Rect, style: CellStyle) {
        self.wipe_glass(square);
        let palette = self.palette;
        let tinted = style.tint.and_then(|tint| palette.tints.get(tint as usize - 1));
        let mut ink = *tinted.unwrap_or(&palette.ink);
        let mut strength = match style.look {
            Look::On | Look::Blink => 1.0,
            Look::Dim => palette.dim,
            _ => palette.ghost + style.fading.map_or(0.0, |step| AFTERGLOW[step]),
        };
        let gap = (square.w + 4) / 10;
        let side = square.w - gap;
        let mut brick = Rect::new(square.x + gap / 2, square.y + gap / 2, side, side);
        // The cursor is the cell in reverse, which needs no colour to be seen.
        if style.cursor {
            self.canvas.rounded(square, gap, |_| palette.cursor);
            ink = palette.glass[0].mix(Rgb::WHITE, 0.3);
            brick = brick.inset(gap);
            strength = if style.look == Look::Dim { 0.45 } else { strength.floor() };
        } else if strength == 1.0 {
            self.brick(brick.moved(gap - gap / 2, gap - gap / 2), Rgb::BLACK, palette.shadow);
        }
        if let Look::Glyph(glyph) = style.look {
            let pen = Pen::new(square.w as f32 * 0.95, ink, Align::Centre);
            let middle = brick.x as f32 + brick.w as f32 / 2.0;
            let top = brick.y + (brick.h - pen.capital()) / 2;
            // The font's own star is small, and sits high.
            let glyph = if glyph == '*' { '✹' } else { glyph };
            pen.write(&mut self.canvas, glyph.encode_utf8(&mut [0; 4]), middle, top);
        } else if style.look == Look::Blink {
            // Solid, so that it stands out among bricks in a still picture too.
            self.canvas.tint(brick, ink, strength);
        } else {
            self.brick(brick, ink, strength);
        }
    }

    fn brick(&mut self, brick: Rect, ink: Rgb, strength: f32) {
        let ring = ((brick.w + 3) / 9).max(1);
        self.canvas.outline(brick, ring, ink, strength);
        self.canvas.tint(brick.inset(2 * ring), ink, strength);
    }
}
