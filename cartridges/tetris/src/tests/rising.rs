//! The rising floor.

use super::*;

/// An O is dropped at the right wall at this time.
fn dropped_at(ticks: u32, level: u32, stack: &str) -> Game {
    let mut play = Game::start(1, RISING_FLOOR, level);
    while play.time() < ticks {
        set_up(&mut play, Shape::O, stack);
        play.wait(1);
    }
    play.play(&"tap right\n".repeat(4)).tap(Down);
    play
}

#[test]
fn the_floor_rises_between_pieces_after_20_s_at_level_1_and_8_s_at_level_10() {
    for (level, seconds) in [(1, 20), (10, 8)] {
        assert!(!dropped_at(seconds * SECOND - 1, level, "").trail().contains(&Rising));
        let play = dropped_at(seconds * SECOND, level, "");
        assert!(play.trail().ends_with(&[Attaching, Spawn, Rising, Spawn, Moving]));
        assert_rows(&play, 17, "........## ........##");
        assert!((1..=2).contains(&play.screen().rows()[19].matches('.').count()));
    }
}

#[test]
fn a_stack_that_is_pushed_into_the_top_row_loses() {
    let state = |height| dropped_at(20 * SECOND, 1, &"#.........\n".repeat(height)).state();
    assert_eq!([18, 19].map(state), [Moving, GameOver]);
}
