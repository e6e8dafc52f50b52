//! The queue of coming pieces, in a strip to the left of the NEXT and HOLD boxes.

use super::Rect;
use super::cells::{CellStyle, Zone};
use super::font::Align;
use super::panel::{LEFT, NEXT_TOP};
use super::surface::Surface;
use crate::display::View;
use brick_sdk::{Cell, Look};

const STRIP: Rect = Rect::new(LEFT, NEXT_TOP - 14, 46, 168);
/// The height that each piece has.
const SLOT: i32 = 30;

impl Surface {
    /// Draws the queue, if it differs from `old`.
    pub(super) fn queue(&mut self, view: &View, old: Option<&View>) {
        let queue = view.frame.screen.queue();
        let is_drawn = match old {
            Some(old) if old.frame.screen.queue() != queue => false,
            Some(old) => old.dark == view.dark || queue.is_empty(),
            None => queue.is_empty(),
        };
        if is_drawn {
            return;
        }
        let strip = self.layout.rect(STRIP);
        self.wipe_glass(strip);
        if !queue.is_empty() {
            let pen = self.pen(12.0, self.palette.ink, Align::Centre);
            let middle = strip.x as f32 + strip.w as f32 / 2.0;
            pen.write(&mut self.canvas, "QUEUE", middle, self.layout.y(NEXT_TOP - 13));
        }
        for (place, piece) in (0..).zip(queue) {
            let slot = Rect { y: NEXT_TOP + place * SLOT, h: SLOT, ..STRIP };
            self.piece(self.layout.rect(slot), piece, view);
        }
    }

    /// Draws only the lit cells, centred, and smaller if the piece is tall.
    fn piece(&mut self, slot: Rect, piece: &[[Cell; 4]; 4], view: &View) {
        let cells = (0..).zip(piece.iter().flatten());
        let lit = cells.filter(|(_, cell)| cell.look() != Look::Off);
        let places = lit.clone().map(|(i, _)| Rect::new(i % 4, i / 4, 1, 1));
        let Some(bounds) = places.reduce(Rect::join) else { return };
        let side = (slot.h / 3).min(slot.h * 9 / 10 / bounds.h);
        let left = slot.x + (slot.w - bounds.w * side) / 2 - bounds.x * side;
        let top = slot.y + (slot.h - bounds.h * side) / 2 - bounds.y * side;
        for (i, &cell) in lit {
            let square = Rect::new(left + i % 4 * side, top + i / 4 * side, side, side);
            let look = view.look(cell);
            let tint = cell.tint();
            let zone = Zone::Used;
            let style = CellStyle { look, tint, cursor: false, fading: None, veiled: false, zone };
            self.cell(square, style);
        }
    }
}
