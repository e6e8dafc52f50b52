//! A test for each rule, and a picture of each state that can be seen.

use super::*;
use Shape::*;
use brick_sdk::Generator;
use std::collections::BTreeSet;

/// A level 1 game in which these fall on three dots.
fn with(falling: [Shape; 3]) -> Game {
    let mut play = Game::start(1, 1, 1);
    play.game_mut().falling = falling;
    play
}

/// The crate's name is a keyword, which insta would write into each file's name as `r#match`.
fn snapshot(name: &str, play: &Game) {
    insta::with_settings!({ prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, play);
    });
}

fn land(play: &mut Game) -> u32 {
    play.wait_until(999, |play| matches!(play.state(), Matched | Missed))
}

#[test]
fn the_shapes_start_at_the_top_and_the_game_sleeps_between_rows() {
    let mut play = with([Bar, Corner, Square]);
    snapshot("start", &play);
    assert_eq!(play.wait(1).due(), Some(21));
}

#[test]
fn each_arrow_adds_a_brick_to_its_own_shape_and_after_four_comes_one() {
    let mut play = with([Bar; 3]);
    play.tap(Left).tap(Up).tap(Down).tap(Right).tap(Right).tap(Right);
    assert_eq!(play.screen().rows()[18..], [".++.#+.##.", ".##.##.##."]);
    assert_eq!(play.tap(Right).screen().rows()[18..], [".++.#+.++.", ".##.##.#+."]);
    assert!(play.take_notes().iter().any(|note| sounds::PLACES.contains(note)));
}

#[test]
fn a_held_arrow_counts_once() {
    assert_eq!(with([Bar; 3]).play("hold left 13").game().own, [Bar, Dot, Dot]);
}

#[test]
fn a_match_scores_1_even_at_the_last_moment() {
    let mut play = with([Bar, Dot, Dot]);
    assert_eq!(land(play.wait(16 * 22 - 1).tap(Left)), 1);
    assert_eq!(play.score(), 1);
    assert_eq!(play.take_notes()[1..], [523, 659, 784]);
    snapshot("matched", &play);
}

#[test]
fn a_drop_from_above_the_marks_scores_2() {
    for (ticks, points) in [(0, 2), (8 * 22 - 1, 2), (8 * 22, 1)] {
        let mut play = with([Bar, Dot, Dot]);
        assert!(land(play.tap(Left).wait(ticks).tap(Action)) <= 16);
        assert_eq!(play.score(), points);
    }
}

#[test]
fn after_a_drop_the_choice_stands() {
    assert_eq!(with([Bar; 3]).tap(Action).tap(Left).game().own, [Dot; 3]);
}

#[test]
fn one_wrong_shape_costs_a_life_and_blinks() {
    let mut play = with([Dot, Corner, Dot]);
    land(&mut play);
    assert_eq!((play.score(), play.game().lives.left()), (0, 3));
    assert_eq!(play.take_sounds(), [Sound::Crash]);
    snapshot("missed", &play);
}

#[test]
fn the_fourth_miss_ends_the_game() {
    let mut play = Game::start(1, 1, 10);
    assert_eq!(play.wait_until(9999, |play| play.state() == GameOver), 4 * (16 * 9 + 90));
}

#[test]
fn ten_points_raise_the_level_and_the_pace_goes_on_rising_past_the_last() {
    let mut play = with([Dot; 3]);
    land(play.set_score(9));
    assert_eq!(play.level().get(), 2);
    assert_eq!(land(Game::start(1, 1, 10).set_score(20)), 16 * 8);
    assert!((1..10).all(|stage| pace(stage + 1) < pace(stage)));
    assert_eq!(pace(999), 5);
}

#[test]
fn a_deal_always_needs_a_tap_and_more_at_level_10() {
    let mut dice = Generator::new(1);
    for (level, expected) in [(Level::FIRST, 1..=4), (Level::LAST, 4..=9)] {
        let taps = (0..999).map(|_| deal([Dot; 3], level, &mut dice).map(|shape| shape as u32));
        let taps: BTreeSet<u32> = taps.map(|taps| taps.iter().sum()).collect();
        assert_eq!(taps, expected.collect());
    }
}
