//! The program's icon. `packaging/brickconsole.svg` has the same picture.

use super::{Canvas, Palette, Rect, Rgb};
use crate::settings::Theme;

/// The side of the icon at a scale of 1.
pub const ICON_SIDE: i32 = 64;

/// Its pixels as `0xAARRGGBB`, row by row.
pub fn icon(scale: i32) -> Vec<u32> {
    let palette = Palette::of(Theme::Classic).flat();
    let side = ICON_SIDE * scale;
    let rect =
        |x: i32, y: i32, w: i32, h: i32| Rect::new(x * scale, y * scale, w * scale, h * scale);
    let mut canvas = Canvas::new(side, side, palette.shell[0].mix(palette.shell[1], 0.5));
    canvas.rounded(rect(13, 6, 38, 34), 2 * scale, |_| palette.glass[0]);
    for (x, y) in [(16, 13), (27, 13), (38, 13), (27, 24)] {
        let brick = rect(x, y, 10, 10);
        canvas.outline(brick, 2 * scale, palette.ink, 1.0);
        canvas.tint(brick.inset(3 * scale), palette.ink, 1.0);
    }
    for (x, y, width) in [(19, 43, 6), (14, 48, 6), (24, 48, 6), (19, 53, 6), (38, 45, 13)] {
        canvas.rounded(rect(x, y, width, width), side, |_| palette.accent);
    }
    let mut opacity = Canvas::new(side, side, Rgb::BLACK);
    opacity.rounded(rect(8, 1, 48, 62), 7 * scale, |_| Rgb::WHITE);
    canvas.pixels.iter().zip(opacity.pixels).map(|(colour, alpha)| alpha << 24 | colour).collect()
}
