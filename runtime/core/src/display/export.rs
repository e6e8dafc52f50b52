//! Views as PNG and GIF files.

use super::pixels::{PAIR_SIZE, Painter, Palette, Rect, Rgb, SIZE, Shape};
use super::{Appearance, View};
use crate::settings::Theme;
use anyhow::Result;
use brick_sdk::SECOND;
use std::collections::HashMap;
use std::io::Write;
use std::time::Duration;

/// The glass, or the whole handheld, at `scale` times the size of a new window.
pub fn png(view: &View, shell: bool, scale: i32) -> Result<Vec<u8>> {
    let mut painter = painter(view.frame.has_two_screens(), scale);
    painter.paint(view, Duration::ZERO);
    let rect = if shell { painter.canvas().bounds } else { painter.glass() };
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, rect.w as u32, rect.h as u32);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<u8> = painter.canvas().part(rect).flat_map(Rgb::bytes).collect();
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(bytes)
}

fn painter(is_wide: bool, scale: i32) -> Painter {
    let (shape, size) = if is_wide { (Shape::Pair, PAIR_SIZE) } else { (Shape::Upright, SIZE) };
    Painter::new((size.0 * scale, size.1 * scale), shape).keeping_shell()
}

/// Browsers slow down a frame that is shorter than two hundredths of a second.
const SHORTEST: u64 = 2;
const UNCHANGED: u8 = 255;

/// A film of the glass. Each frame holds only what changed.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    painter: Painter,
    theme: Theme,
    colours: Vec<Rgb>,
    nearest: HashMap<u32, u8>,
    /// The picture so far, as colour numbers.
    shown: Vec<u8>,
    /// The view that has yet to be written, as its length isn't known.
    waiting: Option<View>,
    /// The hundredth of a second at which that view appears.
    since: u64,
}

impl<W: Write> Gif<W> {
    /// A wide one has room for two screens.
    pub fn new(out: W, theme: Theme, is_wide: bool) -> Result<Self> {
        let palette = Palette::of(theme).flat();
        let glass = palette.glass[0];
        let inks = [palette.ink, palette.cursor].into_iter().chain(palette.tints);
        let shades = |ink: Rgb| (0..28u8).map(move |step| glass.mix(ink, f32::from(step) / 27.0));
        let colours: Vec<Rgb> = inks.flat_map(shades).collect();
        let painter = painter(is_wide, 1).with_flat_glass();
        let Rect { w, h, .. } = painter.glass();
        let table: Vec<u8> = colours.iter().flat_map(|colour| colour.bytes()).collect();
        let mut encoder = gif::Encoder::new(out, w as u16, h as u16, &table)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let shown = vec![UNCHANGED; (w * h) as usize];
        let nearest = HashMap::new();
        Ok(Self { encoder, painter, theme, colours, nearest, shown, waiting: None, since: 0 })
    }

    /// From this tick on, the view is on show.
    pub fn show(&mut self, tick: u64, mut view: View) -> Result<()> {
        view.appearance = Appearance { theme: self.theme, ..Appearance::default() };
        let now = tick * 100 / u64::from(SECOND);
        match self.waiting.take() {
            Some(old) if old == view || now < self.since + SHORTEST => {}
            Some(old) => {
                self.write(&old, now - self.since)?;
                self.since = now;
            }
            None => self.since = now,
        }
        self.waiting = Some(view);
        Ok(())
    }

    /// The last view stands for a moment before the film begins again.
    pub fn finish(mut self, tick: u64) -> Result<W> {
        if let Some(view) = self.waiting.take() {
            self.write(&view, tick * 100 / u64::from(SECOND) - self.since + 150)?;
        }
        Ok(self.encoder.into_inner()?)
    }

    fn write(&mut self, view: &View, hundredths: u64) -> Result<()> {
        let glass = self.painter.glass();
        let changed = self.painter.paint(view, Duration::ZERO);
        let parts = changed.iter().map(|rect| rect.within(glass)).filter(|rect| !rect.is_empty());
        let rect = parts.clone().reduce(Rect::join).unwrap_or(Rect { w: 1, h: 1, ..glass });
        let mut buffer = vec![UNCHANGED; (rect.w * rect.h) as usize];
        let canvas = self.painter.canvas();
        // Most pixels repeat the one before, and so need no look-up.
        let mut last_pixel = u32::MAX;
        let mut colour = 0;
        for (part, y) in parts.flat_map(|part| (part.y..part.bottom()).map(move |y| (part, y))) {
            let start = |whole: Rect| ((y - whole.y) * whole.w + part.x - whole.x) as usize;
            let pixels = &canvas.pixels[start(canvas.bounds)..][..part.w as usize];
            let shown = &mut self.shown[start(glass)..];
            let out = &mut buffer[start(rect)..];
            for (i, &pixel) in pixels.iter().enumerate() {
                if pixel != last_pixel {
                    let find = || nearest(&self.colours, Rgb(pixel));
                    colour = *self.nearest.entry(pixel).or_insert_with(find);
                    last_pixel = pixel;
                }
                if shown[i] != colour {
                    shown[i] = colour;
                    out[i] = colour;
                }
            }
        }
        Ok(self.encoder.write_frame(&gif::Frame {
            delay: hundredths.min(u16::MAX.into()) as u16,
            transparent: Some(UNCHANGED),
            left: (rect.x - glass.x) as u16,
            top: (rect.y - glass.y) as u16,
            width: rect.w as u16,
            height: rect.h as u16,
            buffer: buffer.into(),
            ..gif::Frame::default()
        })?)
    }
}

fn nearest(colours: &[Rgb], wanted: Rgb) -> u8 {
    let distance = |colour: &Rgb| {
        let pairs = colour.bytes().into_iter().zip(wanted.bytes());
        pairs.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    (0..=u8::MAX).zip(colours).min_by_key(|(_, colour)| distance(colour)).map_or(0, |found| found.0)
}
