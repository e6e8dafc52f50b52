//! Words made of bricks.

use super::font::shape;
use crate::{Point, WIDTH};

/// The cells that write `text` in letters five rows high, from its top left `corner`.
///
/// There are capitals, digits, the space and `! " % ' ( ) * + , - . / : < = > ?`. Small letters
/// become capitals, and anything else becomes `?`. A capital is five columns wide, so most words
/// need [`scrolling_text`].
///
/// ```
/// # use brick_sdk::{parts::big_text, prelude::*};
/// let mut screen = Screen::default();
/// screen.paint(big_text("T-", (0, 3)), Cell::ON);
/// assert_eq!(screen.rows()[3], "#####.....");
/// assert_eq!(screen.rows()[5], "..#...###.");
/// ```
pub fn big_text(text: &str, corner: impl Into<Point>) -> impl Iterator<Item = Point> + Clone {
    let mut corner = corner.into();
    text.chars().map(shape).flat_map(move |letter| {
        let cells = letter.at(corner);
        corner.x += letter.width() + 1;
        cells
    })
}

/// The columns that [`big_text`] takes to write `text`.
pub fn big_text_width(text: &str) -> i32 {
    let with_gaps: i32 = text.chars().map(|letter| shape(letter).width() + 1).sum();
    (with_gaps - 1).max(0)
}

/// The cells of [`big_text`] that has moved `steps` columns to the left, in the five rows from
/// `top`. It begins just beyond the right edge, and begins again when all of it has left the field.
///
/// ```
/// # use brick_sdk::{parts::scrolling_text, prelude::*};
/// let mut screen = Screen::default();
/// screen.paint(scrolling_text("TOP", 0, 4), Cell::ON);
/// assert_eq!(screen.rows()[0], "......####");
/// ```
pub fn scrolling_text(text: &str, top: i32, steps: u32) -> impl Iterator<Item = Point> + Clone {
    let round = (big_text_width(text) + WIDTH) as u32;
    let left = WIDTH - (steps % round) as i32;
    big_text(text, (left, top)).filter(|at| (0..WIDTH).contains(&at.x))
}
