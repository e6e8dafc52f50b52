//! The canvas: the core's painter, and the parts of its picture that the page has to copy.

use brick_core::display::View;
use brick_core::display::pixels::{Painter, Rect, Shape};
use std::time::Duration;

pub struct Screen {
    pub painter: Painter,
}

impl Screen {
    pub fn new(width: i32, height: i32, touch: bool) -> Self {
        let size = (width, height);
        // Thumbs can't reach the middle of a wide screen.
        let shape = if touch && width > height { Shape::Sideways } else { Shape::Upright };
        let painter = Painter::new(size, shape);
        // A finger has nothing to press but the shell.
        Self { painter: if touch { painter.keeping_shell() } else { painter } }
    }

    /// Each area that has changed, with its pixels as RGBA.
    pub fn paint(&mut self, view: &View, now: Duration) -> Vec<(Rect, Vec<u8>)> {
        let mut areas = self.painter.paint(view, now);
        let canvas = self.painter.canvas();
        if areas.contains(&canvas.bounds) {
            areas = vec![canvas.bounds];
        }
        let mut parts = Vec::new();
        for area in areas {
            let mut bytes = vec![0; (area.w * area.h) as usize * 4];
            for (pixel, colour) in bytes.chunks_exact_mut(4).zip(canvas.part(area)) {
                pixel.copy_from_slice(&(colour.0 << 8 | 0xff).to_be_bytes());
            }
            parts.push((area, bytes));
        }
        parts
    }
}

/// What the glass says, for a screen reader.
pub fn words(view: &View) -> String {
    let mut lines: Vec<String> = view.marks().into_iter().map(String::from).collect();
    if let Some(overlay) = &view.menu {
        lines.push(overlay.title.clone());
        lines.push(overlay.text.clone());
        lines.extend(overlay.rows.iter().map(|row| format!("{}: {}", row.label, row.value)));
    }
    lines.push(view.caption.clone());
    lines.extend(view.notice.clone());
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}
