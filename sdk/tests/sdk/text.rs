//! Glyphs and brick letters.

use brick_sdk::parts::{big_text, big_text_width, scrolling_text};
use brick_sdk::prelude::*;

#[test]
fn a_line_of_glyphs_is_told_apart_from_bricks_in_text() {
    let mut screen = Screen::default();
    screen.write_glyphs((-1, 0), "xo.+# я1");
    assert_eq!(screen.rows()[0], "Odph ?1...");
    assert_eq!(screen.get((1, 0)), Cell::glyph('.'));
}

#[test]
fn brick_letters_stand_one_column_apart() {
    let mut screen = Screen::default();
    screen.paint(big_text("a1", (0, 0)), Cell::ON);
    let wanted = ["..#....#..", ".#.#..##..", "#...#..#..", "#####..#..", "#...#.###."];
    assert_eq!(screen.rows()[..5], wanted);
    assert_eq!(["a1", "!", ""].map(big_text_width), [9, 1, 0]);
    assert!(big_text("я", (0, 0)).eq(big_text("?", (0, 0))));
}

#[test]
fn scrolling_text_enters_on_the_right_and_comes_round_again() {
    let columns = |steps| scrolling_text(".", 0, steps).map(|at| at.x).collect::<Vec<_>>();
    assert_eq!([0, 1, 10, 11, 12].map(columns), [vec![], vec![9], vec![0], vec![], vec![9]]);
    assert_eq!(scrolling_text("", 0, u32::MAX).count(), 0);
}
