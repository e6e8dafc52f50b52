//! Numbers made of bricks.

use super::font::DIGITS;
use crate::Point;

/// The cells that write the last two digits of `number` across the field, in the five rows from
/// `top`.
///
/// ```
/// # use brick_sdk::{parts::big_number, prelude::*};
/// let mut screen = Screen::default();
/// screen.paint(big_number(14, 0), Cell::ON);
/// assert_eq!(screen.rows()[0], "..#...#.#.");
/// ```
pub fn big_number(number: u32, top: i32) -> impl Iterator<Item = Point> {
    let digit = |value: u32| DIGITS[value as usize % 10];
    digit(number / 10).at((1, top)).chain(digit(number).at((6, top)))
}
