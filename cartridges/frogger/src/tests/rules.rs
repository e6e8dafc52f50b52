//! A test for each rule, and a picture of each state that can be seen.

use super::route::cross;
use super::*;
use crate::lane::Ground;
use insta::assert_snapshot;

/// A level 1 game with this row above the bank that the frog sits at the top of.
fn facing(variant: u32, row: &str) -> Game {
    let mut play = Game::start(1, variant, 1);
    let y = if variant == RIVER { 18 } else { 17 };
    let game = play.game_mut();
    game.frog.y = y + 1;
    game.course.lanes[y as usize].bricks = std::array::from_fn(|x| row.as_bytes()[x] == b'#');
    play
}

fn lives_shown(play: &Game) -> usize {
    play.screen().next().iter().flatten().filter(|&&cell| cell == Cell::ON).count()
}

#[test]
fn the_first_of_four_frogs_blinks_on_the_bottom_bank() {
    let play = Game::start(1, RIVER, 1);
    assert_eq!(play.trail(), [Start, Spawn, Moving]);
    assert_eq!(play.screen().rows()[19], "####o#####");
    assert_eq!(lives_shown(&play), 4);
    assert_snapshot!("river", play);
}

#[test]
fn the_frog_hops_one_cell_in_each_direction() {
    let mut play = facing(RIVER, "...###....");
    for (button, to) in [(Up, (4, 18)), (Left, (3, 18)), (Down, (3, 19)), (Right, (4, 19))] {
        assert_eq!(play.tap(button).game().frog, to.into());
    }
    assert_eq!(play.take_notes(), [294, 440].repeat(4));
}

#[test]
fn a_held_arrow_hops_once() {
    assert_eq!(Game::start(1, RIVER, 1).play("hold left 60").game().frog, Point::new(3, 19));
}

#[test]
fn the_frog_cannot_hop_off_the_field() {
    let mut play = Game::start(1, RIVER, 1);
    play.play(&"tap left\ntap down\n".repeat(6));
    assert_eq!((play.game().frog, lives_shown(&play)), (Point::new(0, 19), 4));
}

#[test]
fn every_log_shifts_right_on_a_timer_that_quickens_with_the_level() {
    for level in 1..=10 {
        let mut play = Game::start(7, RIVER, level);
        let before = play.screen().rows();
        let ticks = play.wait_until(100, |play| play.screen().rows() != before);
        assert_eq!(ticks, 80 - 5 * level);
        let after = play.screen().rows();
        for y in 1..19 {
            assert_eq!(after[y], format!("{}{}", &before[y][9..], &before[y][..9]));
        }
        assert_eq!(after[19], before[19], "the bank carries nobody");
    }
}

#[test]
fn a_log_carries_the_frog_until_it_dies_off_the_field() {
    let mut play = facing(RIVER, "...###....");
    assert_eq!(play.tap(Up).wait(75).screen().rows()[18], "....#o#...");
    assert_eq!(play.wait(4 * 75).screen().rows()[18], "#.......#o");
    assert!(play.wait(75).trail().ends_with(&[Shifting, Collide, Spawn, Moving]));
    assert_eq!((play.game().frog, lives_shown(&play)), (HOME, 3));
    assert_eq!(play.screen().caption(), "The frog was carried away.");
}

#[test]
fn a_frog_in_the_water_dies_and_the_next_spawns_at_once() {
    let mut play = facing(RIVER, "###...###.");
    assert!(play.tap(Up).trail().ends_with(&[Moving, Collide, Spawn, Moving]));
    assert_eq!((play.game().frog, lives_shown(&play), play.score()), (HOME, 3, 0));
    assert_eq!(play.take_sounds(), [Sound::Crash]);
    assert_eq!(play.screen().caption(), "The frog fell in the water.");
    assert_eq!(play.tap(Left).screen().caption(), "");
}

#[test]
fn the_game_is_lost_with_the_fourth_frog() {
    let mut play = facing(RIVER, "###...###.");
    assert_eq!(play.tap(Up).tap(Up).tap(Up).state(), Moving);
    assert_eq!(play.tap(Up).ending(), Some(brick_sdk::Ending::Lost));
    assert_snapshot!("game_over", play);
}

#[test]
fn the_top_bank_wins_the_river_with_a_bonus_for_each_frog() {
    let mut play = Game::start(1, RIVER, 3);
    cross(&mut play);
    assert_eq!(play.ending(), Some(brick_sdk::Ending::Won));
    assert_eq!(play.score(), 3 * (19 + 4 * 10));
    assert_snapshot!("reached", play);
}

#[test]
fn a_row_scores_only_the_first_time() {
    assert_eq!(facing(RIVER, "...###....").tap(Up).tap(Down).tap(Up).score(), 1);
}

#[test]
fn no_river_can_be_crossed_in_a_straight_line() {
    for seed in 0..200 {
        let rows = Game::start(seed, RIVER, 1).screen().rows();
        assert!((0..10).all(|x| rows.iter().any(|row| row.as_bytes()[x] == b'.')), "seed {seed}");
    }
}

#[test]
fn endless_lanes_run_both_ways_at_different_speeds() {
    let play = Game::start(1, ENDLESS, 1);
    for ground in [Ground::Water, Ground::Road] {
        let lanes = || play.game().course.lanes.iter().filter(|lane| lane.ground == ground);
        assert!(lanes().zip(lanes().skip(1)).all(|(one, next)| one.flow == next.flow.opposite()));
        assert!(lanes().zip(lanes().skip(1)).any(|(one, next)| one.beat != next.beat));
    }
    assert_snapshot!("endless", play);
}

#[test]
fn hopping_into_a_car_kills() {
    let mut play = facing(ENDLESS, "....##....");
    assert_eq!((play.tap(Up).state(), lives_shown(&play)), (Collide, 3));
    assert_snapshot!("collide", play);
    assert_eq!(play.wait_until(100, |play| play.state() == Moving), 54);
    assert_eq!(play.game().frog, HOME);
}

#[test]
fn the_road_carries_nobody_and_a_car_runs_the_frog_over() {
    let mut play = facing(ENDLESS, "......##..");
    play.tap(Up).wait_until(200, |play| play.state() == Collide);
    assert_eq!((play.game().frog, play.game().death), (Point::new(4, 17), Some(Peril::Car)));
}

#[test]
fn each_endless_crossing_brings_a_quicker_course_even_past_level_10() {
    let mut play = Game::start(1, ENDLESS, 8);
    let mut seen = Vec::new();
    for _ in 0..4 {
        cross(&mut play);
        seen.push((play.level().get(), play.game().course.beats().min().unwrap()));
        assert_eq!((play.state(), play.game().frog), (Moving, HOME));
    }
    assert_eq!(seen, [(9, 24), (10, 21), (10, 20), (10, 19)]);
}
