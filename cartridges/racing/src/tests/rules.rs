//! A test for each rule, and a picture of each state that can be seen.

use super::*;
use insta::assert_snapshot;

/// A level 1 game on two lanes, with the car in the left one and a rival's corner here.
fn with_rival(x: i32, y: i32) -> Game {
    let mut play = Game::start(1, TWO_LANES, 1);
    let Road::Open(traffic) = &mut play.game_mut().road else { unreachable!() };
    traffic.rivals.push(Point::new(x, y));
    play
}

fn ticks_a_row(play: &mut Game) -> u32 {
    let before = play.screen();
    play.wait_until(20, |play| play.screen() != before)
}

#[test]
fn the_car_starts_at_the_bottom_of_an_empty_road() {
    let rows = Game::start(1, TWO_LANES, 1).screen().rows();
    assert_eq!(rows[16..], ["#..#.....#", "#.###....#", "#..#.....#", "..#.#....."]);
    assert!(rows[..16].iter().all(|row| &row[1..9] == "........"));
}

#[test]
fn each_variant_has_its_own_road() {
    for (variant, name) in [(TWO_LANES, "two"), (THREE_LANES, "three"), (TUNNEL, "tunnel")] {
        assert_snapshot!(name, Game::start(3, variant, 1).wait(16 * 12));
    }
}

#[test]
fn the_kerbs_come_down_with_the_road() {
    let mut play = Game::start(1, TWO_LANES, 1);
    let kerb = |play: &Game| play.screen().rows().iter().map(|row| &row[..1]).collect::<String>();
    assert_eq!(kerb(&play), "###.".repeat(5));
    assert_eq!(kerb(play.wait(12)), ".###".repeat(5));
}

#[test]
fn left_and_right_change_lane_at_once_and_stop_at_the_kerb() {
    for (variant, columns) in [(TWO_LANES, [2, 5, 5, 5, 2]), (THREE_LANES, [0, 3, 6, 6, 3])] {
        let mut play = Game::start(1, variant, 1);
        assert_eq!([Left, Right, Right, Right, Left].map(|b| play.tap(b).game().car), columns);
    }
}

#[test]
fn a_held_arrow_changes_one_lane_but_keeps_steering_in_the_tunnel() {
    assert_eq!(Game::start(1, THREE_LANES, 1).play("tap left\nhold right 30").game().car, 3);
    assert_eq!(Game::start(1, TUNNEL, 1).play("hold right 10").game().car, 5);
}

#[test]
fn each_level_is_faster_and_up_or_action_is_faster_still() {
    for level in 1..=10 {
        let mut play = Game::start(1, TWO_LANES, level);
        assert_eq!(ticks_a_row(&mut play), 13 - level);
        for button in [Up, Action] {
            assert!(ticks_a_row(play.press(button)) < 13 - level);
            assert_eq!(ticks_a_row(play.release(button)), 13 - level);
        }
    }
}

#[test]
fn steering_does_not_hold_the_road_up() {
    let mut play = Game::start(1, TWO_LANES, 1);
    assert_eq!(ticks_a_row(play.wait(8).tap(Right)), 4);
}

#[test]
fn a_rival_scores_one_as_it_leaves_and_five_raise_the_level() {
    let mut play = with_rival(5, 18);
    assert_eq!(play.set_score(4).wait(23).score(), 4);
    assert_eq!((play.wait(1).score(), play.level().get()), (5, 2));
    assert_eq!(play.take_sounds(), [Sound::LevelUp]);
    assert!(play.take_notes().ends_with(&[988, 880, 698, 587]));
}

#[test]
fn running_into_a_rival_costs_a_life_and_clears_the_road() {
    let mut play = with_rival(2, 12);
    assert_eq!(play.wait_until(60, |play| play.state() == Crashed), 24);
    assert_eq!((play.game().lives.left(), play.take_sounds()), (3, vec![Sound::Crash]));
    assert_snapshot!("crashed", play);
    play.wait_until(60, |play| play.state() == Driving);
    assert_eq!((play.game().road.obstacles(), play.score()), (vec![], 0));
}

#[test]
fn steering_into_a_rival_is_a_crash_but_tucking_in_behind_it_is_not() {
    assert_eq!(with_rival(5, 18).tap(Right).state(), Crashed);
    assert_eq!(with_rival(5, 13).tap(Right).state(), Driving);
}

#[test]
fn the_tunnel_wall_is_a_crash_and_twelve_rows_score_one() {
    assert_eq!(Game::start(1, TUNNEL, 1).tap(Left).tap(Left).state(), Crashed);
    let mut play = Game::start(1, TUNNEL, 1);
    assert_eq!(play.wait_until(200, |play| play.score() == 1), 12 * 12);
}

#[test]
fn a_car_that_never_steers_loses_its_four_lives() {
    for variant in [TWO_LANES, THREE_LANES, TUNNEL] {
        let mut play = Game::start(1, variant, 1);
        assert_eq!(play.wait(120 * SECOND).ending(), Some(brick_sdk::Ending::Lost));
        assert_eq!(play.game().lives.left(), 0);
    }
    assert_snapshot!("game_over", Game::start(1, TWO_LANES, 1).wait(120 * SECOND));
}

#[test]
fn traffic_goes_on_thickening_past_level_10() {
    let passed = |stage| {
        let (mut road, mut dice) = (Road::new(TWO_LANES), Generator::new(1));
        (0..2000).map(|_| road.shift(stage, &mut dice)).sum::<u32>()
    };
    assert!([1, 10, 12, 18].map(passed).is_sorted_by(|fewer, more| fewer < more));
}
