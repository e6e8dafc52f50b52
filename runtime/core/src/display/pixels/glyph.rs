//! The letters of DejaVu Sans Mono Bold, from the table that `build.rs` makes and describes.

use ab_glyph_rasterizer::{Point, Rasterizer, point};

const EM: f32 = 512.0;
static OUTLINES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/outlines"));
/// Sorted: each letter, and where its outline begins.
static INDEX: &[(char, u32)] = include!(concat!(env!("OUT_DIR"), "/outline_index.rs"));

const LINE: u8 = 1;
const CURVE: u8 = 3;

/// A letter that the font lacks has the outline of the replacement character.
fn strokes(letter: char) -> Vec<(u8, i16, i16)> {
    let find = |letter: char| INDEX.binary_search_by_key(&letter, |entry| entry.0);
    let Ok(place) = find(letter).or(find(char::REPLACEMENT_CHARACTER)) else { return Vec::new() };
    postcard::from_bytes(&OUTLINES[INDEX[place].1 as usize..]).unwrap_or_default()
}

/// How many pixels a letter rises above its baseline, and falls below it.
pub(super) fn reach(letter: char, size: f32) -> (i32, i32) {
    let mut height = 0;
    let mut above = 0;
    let mut below = 0;
    for (_, _, up) in strokes(letter) {
        height += up;
        above = above.max(height);
        below = below.max(-height);
    }
    let pixels = |units: i16| (f32::from(units) * size / EM).round() as i32;
    (pixels(above), pixels(below))
}

/// Gives `dot` each pixel of a letter, and how much of it is covered. `origin` is the left end of
/// its baseline, and `size` its em.
pub(super) fn draw(letter: char, origin: Point, size: f32, mut dot: impl FnMut(i32, i32, f32)) {
    let scale = size / EM;
    let mut pen = (0, 0);
    let mut path = Vec::new();
    for (kind, right, up) in strokes(letter) {
        pen = (pen.0 + right, pen.1 + up);
        let at = point(origin.x + f32::from(pen.0) * scale, origin.y - f32::from(pen.1) * scale);
        path.push((kind, at));
    }
    let Some(&(_, first)) = path.first() else { return };
    let (mut low, mut high) = (first, first);
    for (_, at) in &path {
        low = point(low.x.min(at.x), low.y.min(at.y));
        high = point(high.x.max(at.x), high.y.max(at.y));
    }
    let corner = point(low.x.floor(), low.y.floor());
    let extent = high - corner;
    let mut shape = Rasterizer::new(extent.x as usize + 1, extent.y as usize + 1);
    let at = |place: usize| path[place].1 - corner;
    for (place, &(kind, _)) in path.iter().enumerate() {
        match kind {
            LINE => shape.draw_line(at(place - 1), at(place)),
            CURVE => shape.draw_quad(at(place - 2), at(place - 1), at(place)),
            _ => {}
        }
    }
    shape.for_each_pixel_2d(|x, y, cover| {
        dot(corner.x as i32 + x as i32, corner.y as i32 + y as i32, cover.min(1.0));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(letter: char) -> Vec<String> {
        let mut rows = vec![vec!['.'; 8]; 10];
        draw(letter, point(0.5, 10.0), 13.7, |x, y, cover| {
            if cover > 0.5 && y < 10 && x < 8 {
                rows[y.max(0) as usize][x as usize] = '#';
            }
        });
        rows.into_iter().map(String::from_iter).collect()
    }

    #[test]
    fn a_letter_stands_on_its_baseline() {
        let mut wanted = vec!["..##...."; 8];
        wanted.extend(["..######"; 2]);
        assert_eq!(picture('L'), wanted);
    }

    #[test]
    fn a_letter_that_the_font_lacks_shows_as_the_replacement_character() {
        assert_eq!(picture('語'), picture('\u{fffd}'));
        assert_ne!(picture('語'), picture(' '));
        assert_ne!(picture('語'), picture('Ж'));
    }
}
