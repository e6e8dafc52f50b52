//! The shell and the bare glass: what never changes, and what all else is drawn on.

use super::font::{Align, Pen};
use super::layout::{BRAND, Body, Layout};
use super::{Canvas, Palette, Rect, Rgb};

/// A canvas with the handheld on it.
pub(super) struct Surface {
    pub(super) canvas: Canvas,
    pub(super) layout: Layout,
    pub(super) palette: Palette,
    /// What has been wiped since it was last taken.
    pub(super) changed: Vec<Rect>,
}

pub(super) fn gradient(rect: Rect, [top, bottom]: [Rgb; 2]) -> impl Fn(i32) -> Rgb {
    move |y| top.mix(bottom, (y - rect.y) as f32 / rect.h.max(1) as f32)
}

impl Surface {
    pub(super) fn new(width: i32, height: i32, body: Body, palette: Palette) -> Self {
        let canvas = Canvas::new(width, height, palette.desk);
        let layout = Layout::new(width, height, body);
        let mut surface = Self { changed: vec![canvas.bounds], canvas, layout, palette };
        if let Body::Shell(_) = body {
            surface.shell();
        }
        surface
    }

    fn shell(&mut self) {
        let Self { canvas, layout, palette, .. } = self;
        let shell = layout.shell();
        let bezel = layout.bezel();
        let glass = layout.glass();
        let rim = palette.shell.map(|colour| colour.mix(Rgb::WHITE, 0.13));
        let length = |units: i32| layout.length(units);
        canvas.rounded(shell, length(26), gradient(shell, rim));
        canvas.rounded(shell.inset(length(2)), length(24), gradient(shell, palette.shell));
        canvas.rounded(bezel.moved(0, length(1)), length(12), |_| rim[1]);
        canvas.rounded(bezel, length(12), |_| Rgb(0x0f_1013));
        canvas.rounded(glass, length(4), gradient(glass, palette.glass));
        // The bezel's shadow on the glass.
        for step in 0..length(3) {
            let alpha = palette.shadow * (1.0 - step as f32 / length(3) as f32);
            canvas.tint(Rect { y: glass.y + step, h: 1, ..glass }, Rgb::BLACK, alpha);
            canvas.tint(Rect { x: glass.x + step, w: 1, ..glass }, Rgb::BLACK, alpha);
        }
    }

    pub(super) fn glass_at(&self, y: i32) -> Rgb {
        gradient(self.layout.glass(), self.palette.glass)(y)
    }

    /// Makes a part of the glass bare, and confines drawing to it.
    pub(super) fn wipe_glass(&mut self, rect: Rect) {
        self.wipe(rect, gradient(self.layout.glass(), self.palette.glass));
    }

    /// The same for a part of the shell.
    pub(super) fn wipe_shell(&mut self, rect: Rect) {
        self.wipe(rect, gradient(self.layout.shell(), self.palette.shell));
    }

    fn wipe(&mut self, rect: Rect, colour: impl Fn(i32) -> Rgb) {
        self.canvas.clip(rect);
        self.canvas.fill(rect, colour);
        let area = |rect: Rect| i64::from(rect.w) * i64::from(rect.h);
        // Each area is a request to the display, so those that are close are joined.
        match self.changed.last_mut() {
            Some(last) if area(last.join(rect)) <= (area(*last) + area(rect)) * 3 / 2 => {
                *last = last.join(rect);
            }
            _ => self.changed.push(rect),
        }
    }

    /// A pen whose size is in units of the design.
    pub(super) fn pen(&self, size: f32, colour: Rgb, align: Align) -> Pen {
        Pen::new(size * self.layout.scale(), colour, align)
    }

    /// The band above the glass: the maker's name, or a status.
    pub(super) fn brand(&mut self, status: &str) {
        let band = self.layout.across(BRAND);
        let mut colour = self.palette.accent;
        match self.layout.body {
            Body::Shell(_) => self.wipe_shell(band),
            Body::Tall => {
                self.wipe_glass(band);
                colour = self.palette.ink;
            }
            // It has the status among its words.
            Body::Wide(_) => return,
        }
        if status.is_empty() {
            let pen = self.pen(15.0, colour, Align::Centre);
            let middle = band.x as f32 + band.w as f32 / 2.0;
            pen.write(&mut self.canvas, "B R I C K   C O N S O L E", middle, self.layout.y(16));
        }
        let pen = self.pen(11.0, colour, Align::Left);
        for (line, top) in status.lines().zip([11, 24]) {
            pen.write(&mut self.canvas, line, band.x as f32, self.layout.y(top));
        }
    }
}
