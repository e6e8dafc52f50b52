//! The console's own pictures: a cartridge's letter and variant, and the sign of a fault.

use brick_sdk::parts::{Sprite, big_number, big_text};
use brick_sdk::{Cell, Screen};

const LETTERS: usize = 26;

const BROKEN: Sprite =
    Sprite::new(&["#.#..#.#", ".#....#.", "#.#..#.#", "", "", "..####..", ".#....#."]);

/// The letter of the cartridge at this place on the shelf. After Z they begin again.
pub fn letter(place: usize) -> char {
    (b'A' + (place % LETTERS) as u8) as char
}

pub(super) fn title(place: usize, variant: u32) -> Screen {
    let mut screen = Screen::default();
    screen.paint(big_text(&letter(place).to_string(), (2, 3)), Cell::ON);
    screen.paint(big_number(variant, 12), Cell::ON);
    screen
}

/// Writes the letter and the variant in the NEXT box, where they stay during the demo.
pub(super) fn label(place: usize, variant: u32, screen: &mut Screen) {
    screen.paint_next((0..16).map(|i| (i % 4, i / 4)), Cell::OFF);
    screen.paint_next([(0, 1)], Cell::glyph(letter(place)));
    screen.paint_next([(2, 1)], Cell::digit(variant / 10));
    screen.paint_next([(3, 1)], Cell::digit(variant));
}

pub(super) fn fault(reason: String) -> Screen {
    let mut screen = Screen::default();
    screen.paint(BROKEN.at((1, 2)), Cell::ON);
    screen.set_caption(reason);
    screen
}
