//! One cell of the glass: a ring around a dot, or a glyph.

use super::font::{Align, Pen};
use super::surface::Surface;
use super::{Rect, Rgb};
use brick_sdk::{Look, Tint};

/// What is left of a brick at each step after it goes off.
pub(super) const AFTERGLOW: [f32; 3] = [0.3, 0.16, 0.07];

/// How much of a veiled cell is hidden.
const VEIL: f32 = 0.62;

/// Where a cell is, on a field of which the game uses only the top.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Zone {
    Used,
    /// The first row that is not used, which has the line.
    Edge,
    Unused,
}

/// All that decides a cell's pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CellStyle {
    pub(super) look: Look,
    pub(super) tint: Option<Tint>,
    pub(super) cursor: bool,
    /// A step of [`AFTERGLOW`].
    pub(super) fading: Option<usize>,
    /// It is faint, as a menu is over the field.
    pub(super) veiled: bool,
    pub(super) zone: Zone,
}

impl Surface {
    pub(super) fn cell(&mut self, square: Rect, style: CellStyle) {
        self.wipe_glass(square);
        let palette = self.palette;
        if style.zone == Zone::Edge {
            let line = Rect { h: (square.h / 6).max(1), ..square.moved(0, square.h / 8) };
            self.canvas.tint(line, palette.ink, if style.veiled { 1.0 - VEIL } else { 1.0 });
        }
        if style.zone != Zone::Used {
            return;
        }
        let mut ink = palette.ink_of(style.tint);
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
            ink = palette.glass[0].mix(Rgb::WHITE, palette.glow);
            brick = brick.inset(gap);
            strength = if style.look == Look::Dim { 0.45 } else { strength.floor() };
        } else if strength == 1.0 {
            self.brick(brick.moved(gap - gap / 2, gap - gap / 2), Rgb::BLACK, palette.shadow);
        }
        if let Look::Glyph(glyph) = style.look {
            let pen = Pen::new(square.w as f32 * 0.95, ink, Align::Centre);
            let middle = brick.x as f32 + brick.w as f32 / 2.0;
            // The font's own star is small, and sits high.
            let glyph = if glyph == '*' { '✹' } else { glyph };
            let top = brick.y + (brick.h - pen.capital()) / 2;
            let top = pen.top_within(glyph, top, square.y, square.bottom());
            pen.write(&mut self.canvas, glyph.encode_utf8(&mut [0; 4]), middle, top);
        } else if style.look == Look::Blink {
            // Solid, so that it stands out among bricks in a still picture too.
            self.canvas.tint(brick, ink, strength);
        } else {
            self.brick(brick, ink, strength);
        }
        if style.veiled {
            for y in square.y..square.bottom() {
                self.canvas.tint(Rect { y, h: 1, ..square }, self.glass_at(y), VEIL);
            }
        }
    }

    fn brick(&mut self, brick: Rect, ink: Rgb, strength: f32) {
        let ring = ((brick.w + 3) / 9).max(1);
        self.canvas.outline(brick, ring, ink, strength);
        self.canvas.tint(brick.inset(2 * ring), ink, strength);
    }
}
