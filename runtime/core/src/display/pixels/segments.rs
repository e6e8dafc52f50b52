//! Seven-segment numbers.

use super::surface::Surface;
use super::{Rect, Rgb};

/// A bit for each lit segment: the top one, then clockwise, then the middle.
const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
/// The ends of each segment, in a digit that is 1 wide and 2 high.
const SEGMENTS: [[(f32, f32); 2]; 7] = [
    [(0.0, 0.0), (1.0, 0.0)],
    [(1.0, 0.0), (1.0, 1.0)],
    [(1.0, 1.0), (1.0, 2.0)],
    [(0.0, 2.0), (1.0, 2.0)],
    [(0.0, 1.0), (0.0, 2.0)],
    [(0.0, 0.0), (0.0, 1.0)],
    [(0.0, 1.0), (1.0, 1.0)],
];
/// A segment's six corners: which end, and how far along and aside, in half thicknesses.
const CORNERS: [(usize, f32, f32); 6] =
    [(0, 0.3, 0.0), (0, 1.3, 1.0), (1, -1.3, 1.0), (1, -0.3, 0.0), (1, -1.3, -1.0), (0, 1.3, -1.0)];
const SQUARE: [(f32, f32); 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
const SLANT: f32 = 0.08;

impl Surface {
    /// Fills the rectangle with at least `places` digits, unlit to the left of the number.
    /// A `:` or a `.` in it goes between two digits.
    pub(super) fn number(&mut self, rect: Rect, places: usize, number: &str) {
        self.wipe_glass(rect);
        let digits: Vec<u32> = number.chars().filter_map(|c| c.to_digit(10)).collect();
        let places = places.max(digits.len());
        let step = rect.w as f32 / (places as f32 + 0.1);
        // Half the thickness of a segment.
        let half = (step * 0.19).round().max(1.0) / 2.0;
        let width = step * 0.68 - 2.0 * half;
        let rise = ((rect.h as f32 - 4.0 * half) / 2.0).floor();
        // Where a point of a digit is on the canvas. Places count from the right.
        let at = |place: usize, x: f32, y: f32| {
            let left = rect.right() as f32 - (place + 1) as f32 * step + half;
            (left + x + (2.0 * rise - y) * SLANT, rect.y as f32 + half + y)
        };
        for place in 0..places {
            let lit = digits.iter().rev().nth(place).map_or(0, |&digit| DIGITS[digit as usize]);
            for (bit, ends) in SEGMENTS.into_iter().enumerate() {
                let dx = ends[1].0 - ends[0].0;
                let dy = ends[1].1 - ends[0].1;
                let shape = CORNERS.map(|(end, along, aside)| {
                    let x = ends[end].0 * width + dx * along * half + dy * aside * half;
                    let y = ends[end].1 * rise + dy * along * half + dx * aside * half;
                    at(place, x, y)
                });
                self.segment(&shape, lit >> bit & 1 == 1, half);
            }
        }
        for (index, mark) in number.char_indices().filter(|(_, mark)| !mark.is_ascii_digit()) {
            let place = number[index..].chars().filter(char::is_ascii_digit).count();
            for y in if mark == ':' { &[0.55, 1.45][..] } else { &[2.0] } {
                let x = (width + step) / 2.0;
                let corner =
                    |(dx, dy): (f32, f32)| at(place, x + dx * half * 0.8, y * rise + dy * half);
                self.segment(&SQUARE.map(corner), true, half);
            }
        }
    }

    fn segment(&mut self, shape: &[(f32, f32)], lit: bool, half: f32) {
        if lit {
            let shadow =
                Vec::from_iter(shape.iter().map(|(x, y)| (x + half * 0.7, y + half * 0.7)));
            self.canvas.polygon(&shadow, Rgb::BLACK, self.palette.shadow);
        }
        self.canvas.polygon(shape, self.palette.ink, if lit { 1.0 } else { self.palette.ghost });
    }
}
