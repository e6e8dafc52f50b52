//! Seven-segment numbers.

use super::shell::Surface;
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
const SLANT: f32 = 0.08;

impl Surface {
    /// Fills the rectangle with at least `places` digits, unlit to the left of the number.
    /// A `:` or a `.` in it goes between two digits.
    pub(super) fn number(&mut self, rect: Rect, places: usize, number: &str) {
        self.wipe_glass(rect);
        let digits: Vec<usize> =
            number.chars().filter_map(|c| Some(c.to_digit(10)? as usize)).collect();
        let places = places.max(digits.len());
        let (step, height) = (rect.w as f32 / (places as f32 + 0.1), rect.h as f32);
        let half = (step * 0.19).round().max(1.0) / 2.0;
        let (width, rise) = (step * 0.68 - 2.0 * half, ((height - 4.0 * half) / 2.0).floor());
        // From a place, counted from the right, and a point of the digit to the canvas.
        let at = |place: usize, x: f32, y: f32| {
            let left = rect.right() as f32 - (place + 1) as f32 * step + half;
            (left + x + (2.0 * rise - y) * SLANT, rect.y as f32 + half + y)
        };
        for place in 0..places {
            let lit = digits.iter().rev().nth(place).map_or(0, |&digit| DIGITS[digit]);
            for (bit, [from, to]) in SEGMENTS.into_iter().enumerate() {
                let (dx, dy) = (to.0 - from.0, to.1 - from.1);
                let corner = |(x, y): (f32, f32), along: f32, aside: f32| {
                    let (along, aside) = (along * half, aside * half);
                    at(
                        place,
                        x * width + dx * along + dy * aside,
                        y * rise + dy * along + dx * aside,
                    )
                };
                let ends = [(from, 0.3, 0.0), (from, 1.3, 1.0), (to, -1.3, 1.0)];
                let others = [(to, -0.3, 0.0), (to, -1.3, -1.0), (from, 1.3, -1.0)];
                let shape = ends
                    .into_iter()
                    .chain(others)
                    .map(|(end, along, aside)| corner(end, along, aside));
                self.segment(&shape.collect::<Vec<(f32, f32)>>(), lit >> bit & 1 == 1, half);
            }
        }
        for (index, mark) in number.char_indices().filter(|(_, mark)| !mark.is_ascii_digit()) {
            let place = number[index..].chars().filter(char::is_ascii_digit).count();
            for y in if mark == ':' { &[0.55, 1.45][..] } else { &[2.0] } {
                let x = (width + step) / 2.0;
                let dot = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(
                    |(dx, dy): (f32, f32)| at(place, x + dx * half * 0.8, y * rise + dy * half),
                );
                self.segment(&dot, true, half);
            }
        }
    }

    fn segment(&mut self, shape: &[(f32, f32)], lit: bool, half: f32) {
        if lit {
            let shadow: Vec<(f32, f32)> =
                shape.iter().map(|(x, y)| (x + half * 0.7, y + half * 0.7)).collect();
            self.canvas.polygon(&shadow, Rgb::BLACK, self.palette.shadow);
        }
        self.canvas.polygon(shape, self.palette.ink, if lit { 1.0 } else { self.palette.ghost });
    }
}
