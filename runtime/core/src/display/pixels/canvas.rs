//! A picture, and the few shapes that the handheld is made of.

use super::palette::Rgb;
use ab_glyph_rasterizer::{Rasterizer, point};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub(super) fn between(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::new(left, top, (right - left).max(0), (bottom - top).max(0))
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    /// Smaller by so much on every side.
    pub fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)
    }

    /// Narrower by so much on the left and on the right.
    pub(super) fn narrowed(self, by: i32) -> Self {
        Self::new(self.x + by, self.y, self.w - 2 * by, self.h)
    }

    /// Splits off a strip, or as much of one as there is.
    pub(super) fn take_top(&mut self, height: i32) -> Self {
        let strip = Self { h: height.min(self.h), ..*self };
        self.y += strip.h;
        self.h -= strip.h;
        strip
    }

    pub(super) fn take_bottom(&mut self, height: i32) -> Self {
        let height = height.min(self.h);
        self.h -= height;
        Self { y: self.bottom(), h: height, ..*self }
    }

    pub(super) fn take_left(&mut self, width: i32) -> Self {
        let strip = Self { w: width.min(self.w), ..*self };
        self.x += strip.w;
        self.w -= strip.w;
        strip
    }

    pub(super) fn take_right(&mut self, width: i32) -> Self {
        let width = width.min(self.w);
        self.w -= width;
        Self { x: self.right(), w: width, ..*self }
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.w, self.h)
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The part that both have. It may be empty.
    pub fn within(self, other: Self) -> Self {
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::between(self.x.max(other.x), self.y.max(other.y), right, bottom)
    }

    /// The smallest that holds both.
    pub fn join(self, other: Self) -> Self {
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        Self::between(self.x.min(other.x), self.y.min(other.y), right, bottom)
    }
}

pub struct Canvas {
    /// `0x00RRGGBB`, row by row.
    pub pixels: Vec<u32>,
    pub bounds: Rect,
    /// Nothing is drawn outside this.
    clip: Rect,
}

impl Canvas {
    pub(super) fn new(width: i32, height: i32, colour: Rgb) -> Self {
        let bounds = Rect::new(0, 0, width, height);
        Self { pixels: vec![colour.0; (width * height) as usize], bounds, clip: bounds }
    }

    /// The pixels of a part of it, row by row.
    pub fn part(&self, rect: Rect) -> impl Iterator<Item = Rgb> {
        (rect.y..rect.bottom()).flat_map(move |y| {
            let start = (y * self.bounds.w + rect.x) as usize;
            self.pixels[start..start + rect.w as usize].iter().map(|&pixel| Rgb(pixel))
        })
    }

    pub(super) fn clip(&mut self, to: Rect) {
        self.clip = to.within(self.bounds);
    }

    fn span(&mut self, left: i32, right: i32, y: i32) -> &mut [u32] {
        let span = Rect::new(left, y, right - left, 1).within(self.clip);
        let start = (y * self.bounds.w + span.x) as usize;
        if span.is_empty() { &mut [] } else { &mut self.pixels[start..][..span.w as usize] }
    }

    pub(super) fn dot(&mut self, x: i32, y: i32, colour: Rgb, alpha: f32) {
        if alpha > 0.002 && self.clip.contains(x, y) {
            let pixel = &mut self.pixels[(y * self.bounds.w + x) as usize];
            *pixel = Rgb(*pixel).mix(colour, alpha).0;
        }
    }

    /// Fills each row with its own colour.
    pub(super) fn fill(&mut self, rect: Rect, colour: impl Fn(i32) -> Rgb) {
        for y in rect.y..rect.bottom() {
            self.span(rect.x, rect.right(), y).fill(colour(y).0);
        }
    }

    pub(super) fn tint(&mut self, rect: Rect, colour: Rgb, alpha: f32) {
        for y in rect.y..rect.bottom() {
            for pixel in self.span(rect.x, rect.right(), y) {
                *pixel = Rgb(*pixel).mix(colour, alpha).0;
            }
        }
    }

    /// A line of this width along the inside of the rectangle's edge.
    pub(super) fn outline(&mut self, rect: Rect, width: i32, colour: Rgb, alpha: f32) {
        let Rect { x, y, w, h } = rect;
        self.tint(Rect::new(x, y, w, width), colour, alpha);
        self.tint(Rect::new(x, y + h - width, w, width), colour, alpha);
        self.tint(Rect::new(x, y + width, width, h - 2 * width), colour, alpha);
        self.tint(Rect::new(x + w - width, y + width, width, h - 2 * width), colour, alpha);
    }

    /// As [`fill`](Self::fill), with smooth round corners. A large enough radius gives a disc.
    pub(super) fn rounded(&mut self, rect: Rect, radius: i32, colour: impl Fn(i32) -> Rgb) {
        let radius = radius.min(rect.w / 2).min(rect.h / 2).max(0);
        for y in rect.y..rect.bottom() {
            let colour = colour(y);
            let mut edge = 0;
            let rise = (radius - (y - rect.y).min(rect.bottom() - 1 - y)) as f32 - 0.5;
            while rise > 0.0 && edge < radius {
                let run = (radius - edge) as f32 - 0.5;
                let cover = radius as f32 + 0.5 - (run * run + rise * rise).sqrt();
                if cover >= 1.0 {
                    break;
                }
                self.dot(rect.x + edge, y, colour, cover);
                self.dot(rect.right() - 1 - edge, y, colour, cover);
                edge += 1;
            }
            self.span(rect.x + edge, rect.right() - edge, y).fill(colour.0);
        }
    }

    pub(super) fn polygon(&mut self, corners: &[(f32, f32)], colour: Rgb, alpha: f32) {
        let around = |&(x, y): &(f32, f32)| Rect::new(x.floor() as i32, y.floor() as i32, 2, 2);
        let Some(rect) = corners.iter().map(around).reduce(Rect::join) else { return };
        let at = |&(x, y): &(f32, f32)| point(x - rect.x as f32, y - rect.y as f32);
        let mut shape = Rasterizer::new(rect.w as usize, rect.h as usize);
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            shape.draw_line(at(from), at(to));
        }
        shape.for_each_pixel_2d(|x, y, cover| {
            self.dot(rect.x + x as i32, rect.y + y as i32, colour, alpha * cover.min(1.0));
        });
    }
}
