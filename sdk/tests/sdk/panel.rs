//! The queue and the statistics.

use crate::probe::game;
use brick_sdk::host::tape::check;
use brick_sdk::prelude::*;
use brick_sdk::testing::Play;

states! { Start => [] }

game!({}, |_, state, _, _| state, |_, screen| {
    screen.paint_queue(0, [(0, 0), (1, 0)], Cell::ON);
    screen.paint_queue(2, [(3, 3)], Cell::glyph('A'));
    screen.paint_queue(3, [(4, 4)], Cell::ON);
    screen.add_stat("ROWS", 12);
    screen.add_stat("", "nameless");
    screen.add_stat("TWO\nLINES", "");
    screen.add_stat("я".repeat(9).as_str(), u64::MAX);
    screen.add_stat("PPS", format_args!("{:.2}", 1.5));
    screen.add_stat("FIFTH", 5);
});

#[test]
fn the_picture_has_the_queue_and_four_clean_statistics_under_the_field() {
    let picture = Play::<Game>::tape("").to_string();
    let wanted = [
        "QUEUE    ##.. .... ....",
        "         .... .... ....",
        "         .... .... ....",
        "         .... .... ...A",
        "ROWS     12",
        "TWO LINES",
        "яяяяяяя  184467440737095",
        "PPS      1.50",
    ];
    assert_eq!(picture.lines().skip(22).collect::<Vec<_>>(), wanted);
}

#[test]
fn a_tapes_check_leaves_them_out() {
    let screen = Play::<Game>::tape("").screen();
    assert_ne!(screen, Screen::default());
    assert_eq!(check(0, &screen, None), check(0, &Screen::default(), None));
}
