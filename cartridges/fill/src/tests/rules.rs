//! A test for each rule, and a picture of each state that can be seen.

use super::*;
use insta::assert_snapshot;
use std::collections::BTreeSet;

/// A level 1 game with these rows under four others, and the gun in column 5.
fn with_wall(rows: &str) -> Game {
    let mut play = Game::start(1, 1, 1);
    play.game_mut().wall = Wall(Grid::from_picture(&(".#########\n".repeat(4) + rows)));
    play
}

/// What hangs under those four.
fn wall(play: &Game) -> Vec<String> {
    let rows = play.screen().rows();
    rows[4..play.game().wall.depth() as usize].iter().map(|row| row.replace('+', ".")).collect()
}

#[test]
fn the_gun_starts_under_four_rows_and_sleeps_until_the_next() {
    let mut play = Game::start(1, 1, 1);
    assert_snapshot!("start", play);
    assert_eq!(play.wait(1).due(), Some(239));
}

#[test]
fn the_muzzle_reaches_both_edges_and_stops_there() {
    let mut play = with_wall("");
    assert_eq!(play.play("hold left 40").screen().rows()[18..], ["#.........", "##........"]);
    assert_eq!(play.play("hold right 40").screen().rows()[18..], [".........#", "........##"]);
}

#[test]
fn a_brick_sticks_at_the_mark_as_deep_in_a_gap_as_it_can_go() {
    let mut play = with_wall("#.###.####\n##.##.####");
    assert_eq!(play.screen().rows()[4..6], ["#.###+####", "##.##.####"]);
    assert_snapshot!("flying", play.tap(Action).wait(2));
    assert_eq!(wall(play.wait(4)), ["#.########", "##.##.####"]);
    assert_eq!(play.take_sounds(), [Sound::Shoot, Sound::Land]);
}

#[test]
fn a_stray_brick_starts_a_new_row() {
    assert_eq!(wall(with_wall("#.########").tap(Up).wait(6)), ["#.########", ".....#...."]);
}

#[test]
fn a_full_row_vanishes_and_scores_and_those_below_move_up() {
    let mut play = with_wall("#####.####\n##........");
    assert_snapshot!("clearing", play.tap(Action).wait(6));
    assert_eq!(wall(play.wait(8)), ["##........"]);
    assert_eq!((play.score(), play.take_sounds()), (1, vec![Sound::Shoot]));
    assert_eq!(play.take_notes(), [698, 880, 1047, 880, 1397]);
}

#[test]
fn presses_count_while_a_brick_flies_or_a_row_clears() {
    let mut play = with_wall("#####.####\n###...####");
    play.tap(Action).tap(Left).tap(Action).wait(6);
    assert_eq!(play.state(), Clearing);
    assert_eq!(wall(play.tap(Left).tap(Action).wait(30)), ["#####.####"]);
}

#[test]
fn steady_fire_does_not_hold_the_wall_up() {
    let mut play = with_wall("");
    play.wait(235).tap(Action).tap(Action).tap(Action).wait(6);
    assert_eq!((play.state(), play.game().wall.depth()), (Flying, 6));
}

#[test]
fn a_thin_wall_grows_at_once() {
    let mut play = with_wall("");
    play.game_mut().gun = 0;
    play.tap(Action).wait(15);
    assert_eq!((play.score(), play.game().wall.depth()), (1, 4));
}

#[test]
fn rows_come_sooner_at_each_level_and_past_the_last() {
    for (level, ticks) in [(1, 240), (10, 78)] {
        let mut play = Game::start(1, 1, level);
        assert_eq!(play.wait_until(300, |play| play.game().wall.depth() == 5), ticks);
    }
    assert!((1..18).all(|stage| pace(stage + 1) < pace(stage)));
    assert_eq!(pace(999), 30);
}

#[test]
fn higher_levels_have_more_gaps() {
    for (level, expected) in [(3, vec![1, 2]), (4, vec![2]), (6, vec![2]), (7, vec![2, 3])] {
        let gaps = (0..20).map(|seed| {
            Game::start(seed, 1, level).game().wall.0.rows()[0].iter().filter(|on| !**on).count()
        });
        assert_eq!(gaps.collect::<BTreeSet<_>>(), BTreeSet::from_iter(expected));
    }
}

#[test]
fn ten_points_raise_the_level() {
    assert_eq!(with_wall("#####.####").set_score(9).tap(Action).wait(15).level().get(), 2);
}

#[test]
fn a_brick_in_the_row_of_the_muzzle_costs_a_life_and_the_wall_starts_again() {
    let mut play = with_wall(&".....#....\n".repeat(14));
    assert_snapshot!("crashed", play.tap(Action).wait(1));
    play.wait_until(60, |play| play.state() == Aiming);
    assert_eq!((play.game().lives.left(), play.game().wall.depth()), (3, 4));
}

#[test]
fn the_fourth_wall_to_come_down_ends_the_game() {
    let mut play = Game::start(1, 1, 10);
    assert_eq!(play.wait_until(9999, |play| play.state() == GameOver), 4 * (15 * 78 + 54));
}
