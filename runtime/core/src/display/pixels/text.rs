//! Running text on the glass: the caption, a notice, an overlay.

use super::Rect;
use super::font::{Align, Pen};
use super::layout::{CAPTION, GLASS};
use super::surface::Surface;
use crate::display::{Menu, View, wrap};

/// Text is set in the first of these sizes in which it fits.
const SIZES: [f32; 4] = [12.5, 11.0, 9.6, 8.2];

struct Paragraph {
    pen: Pen,
    line_height: i32,
    lines: Vec<String>,
}

impl Surface {
    /// `wrap` gives the lines for so many columns. They are cut short if no size is small enough.
    fn fit(&self, room: Rect, wrap: impl Fn(usize) -> Vec<String>) -> Paragraph {
        let mut sizes = SIZES.as_slice();
        loop {
            let pen = self.pen(sizes[0], self.palette.ink, Align::Left);
            let spaced = (sizes[0] * 1.13 * self.layout.scale()) as i32;
            let line_height = spaced.max(pen.capital() + 2);
            let rows = (room.h / line_height).max(0) as usize;
            let mut lines = wrap((room.w as f32 / pen.advance()) as usize);
            sizes = &sizes[1..];
            if lines.len() <= rows || sizes.is_empty() {
                lines.truncate(rows);
                return Paragraph { pen, line_height, lines };
            }
        }
    }

    fn paragraph(&mut self, room: Rect, Paragraph { pen, line_height, lines }: Paragraph) {
        for (row, line) in (0..).zip(&lines) {
            let top = room.y + row * line_height + (line_height - pen.capital()) / 2;
            pen.write(&mut self.canvas, line, room.x as f32, top);
        }
    }

    pub(super) fn caption(&mut self, view: &View) {
        let area = self.layout.rect(CAPTION);
        self.wipe_glass(area);
        let margin = self.layout.length(4);
        let room = Rect { x: area.x + margin, w: area.w - 2 * margin, ..area };
        let mut text = self.fit(room, |columns| caption_lines(view, columns));
        if view.notice.is_some() {
            let height = text.lines.len() as i32 * text.line_height + margin / 2;
            let banner = Rect { h: height.min(area.h), ..area };
            self.canvas.rounded(banner, margin, |_| self.palette.ink);
            text.pen.colour = self.palette.glass[0];
        }
        self.paragraph(room, text);
    }

    /// The part of the glass that is ever drawn on.
    pub(super) fn page(&self) -> Rect {
        self.layout.rect(GLASS).inset(self.layout.length(3))
    }

    /// Over the field, the game still shows faintly.
    pub(super) fn overlay(&mut self, overlay: &Menu) {
        let area = self.page();
        self.wipe_glass(area);
        let inner = area.inset(self.layout.length(8));
        let bar = Rect { h: self.layout.length(20), ..inner };
        self.canvas.rounded(bar, self.layout.length(3), |_| self.palette.ink);
        let pen = self.pen(12.5, self.palette.glass[0], Align::Centre);
        let top = bar.y + (bar.h - pen.capital()) / 2;
        pen.write(&mut self.canvas, &overlay.title, bar.x as f32 + bar.w as f32 / 2.0, top);
        let below = self.layout.length(26);
        let room = Rect { y: inner.y + below, h: inner.h - below, ..inner };
        self.paragraph(room, self.fit(room, |columns| wrap(&overlay.text, columns)));
    }
}

fn caption_lines(view: &View, columns: usize) -> Vec<String> {
    let mut lines = wrap(view.notice.as_deref().unwrap_or(&view.caption), columns);
    let heading = view.heading.clone();
    if view.notice.is_none() && lines.len() < 4 && !heading.is_empty() {
        lines.insert(0, heading);
    }
    lines
}
