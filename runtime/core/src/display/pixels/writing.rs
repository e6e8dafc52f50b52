//! Running text on the glass: the caption, a notice, an overlay.

use super::Rect;
use super::font::{Align, Pen};
use super::layout::{CAPTION, GLASS};
use super::shell::Surface;
use crate::display::{Overlay, View, wrap};

/// Text is set in the first of these sizes in which it fits.
const SIZES: [f32; 4] = [12.5, 11.0, 9.6, 8.2];

impl Surface {
    /// The pen, the distance between lines, and the lines, cut short if even the smallest won't do.
    fn fit(&self, room: Rect, lines: impl Fn(usize) -> Vec<String>) -> (Pen, i32, Vec<String>) {
        let set = |size: f32| {
            let pen = self.pen(size, self.palette.ink, Align::Left);
            let step = ((size * 1.13 * self.layout.scale()) as i32).max(pen.capital() + 2);
            let mut lines = lines((room.w as f32 / pen.advance()) as usize);
            let fits = lines.len() as i32 <= room.h / step;
            lines.truncate((room.h / step).max(0) as usize);
            (fits, (pen, step, lines))
        };
        let fitting = SIZES.into_iter().map(set).find(|setting| setting.0);
        fitting.unwrap_or_else(|| set(SIZES[SIZES.len() - 1])).1
    }

    fn lines(&mut self, room: Rect, pen: Pen, step: i32, lines: &[String]) {
        for (row, line) in (0..).zip(lines) {
            let top = room.y + row * step + (step - pen.capital()) / 2;
            pen.write(&mut self.canvas, line, room.x as f32, top);
        }
    }

    pub(super) fn caption(&mut self, view: &View) {
        let area = self.layout.rect(CAPTION);
        self.wipe_glass(area);
        let margin = self.layout.length(4);
        let room = Rect { x: area.x + margin, w: area.w - 2 * margin, ..area };
        let (mut pen, step, lines) = self.fit(room, |columns| match &view.notice {
            Some(notice) => wrap(notice, columns),
            None => {
                let (heading, mut lines) =
                    (view.heading(), wrap(view.frame.screen.caption(), columns));
                if lines.len() < 4 && !heading.is_empty() {
                    lines.insert(0, heading);
                }
                lines
            }
        });
        if view.notice.is_some() {
            let banner = Rect { h: (lines.len() as i32 * step + margin / 2).min(area.h), ..area };
            let ink = self.palette.ink;
            self.canvas.rounded(banner, margin, |_| ink);
            pen = pen.coloured(self.palette.glass[0]);
        }
        self.lines(room, pen, step, &lines);
    }

    /// The part of the glass that is ever drawn on.
    pub(super) fn page(&self) -> Rect {
        self.layout.rect(GLASS).inset(self.layout.length(3))
    }

    /// Over the field, the game still shows faintly.
    pub(super) fn overlay(&mut self, overlay: &Overlay) {
        let area = if overlay.whole { self.page() } else { self.layout.field() };
        if overlay.whole {
            self.wipe_glass(area);
        } else {
            self.canvas.clip(area);
            self.canvas.tint(area, self.palette.glass[0], 0.88);
        }
        let inner = area.inset(self.layout.length(if overlay.whole { 8 } else { 4 }));
        let bar = Rect { h: self.layout.length(20), ..inner };
        let ink = self.palette.ink;
        self.canvas.rounded(bar, self.layout.length(3), |_| ink);
        let pen = self.pen(12.5, self.palette.glass[0], Align::Centre);
        let top = bar.y + (bar.h - pen.capital()) / 2;
        pen.write(&mut self.canvas, &overlay.title, bar.x as f32 + bar.w as f32 / 2.0, top);
        let below = self.layout.length(26);
        let room = Rect { y: inner.y + below, h: inner.h - below, ..inner };
        let (pen, step, lines) = self.fit(room, |columns| overlay.lines(columns));
        self.lines(room, pen, step, &lines);
    }
}
