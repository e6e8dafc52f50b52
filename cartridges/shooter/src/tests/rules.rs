//! A test for each rule, and a picture of each state that can be seen.

use super::*;
use insta::assert_snapshot;

/// A level 1 game with this wall. The muzzle is in column 4.
fn under(picture: &str) -> Game {
    under_in(1, 1, picture)
}

fn under_in(variant: u32, level: u32, picture: &str) -> Game {
    let mut play = Game::start(1, variant, level);
    play.game_mut().wall = Wall { bricks: Grid::from_picture(picture), charges: Vec::new() };
    play
}

#[test]
fn a_game_starts_under_six_rows_of_four_to_six_bricks() {
    assert_snapshot!("start", Game::start(1, 1, 1).tap(Action).wait(4));
    for seed in 0..20 {
        let play = Game::start(seed, 1, 10);
        let counts = play.game().wall.bricks.rows().map(|row| row.iter().filter(|&&on| on).count());
        assert!(counts[..6].iter().all(|count| (4..=6).contains(count)) && counts[6..] == [0; 14]);
    }
}

#[test]
fn the_muzzle_reaches_both_edges() {
    let mut play = under("#");
    assert_eq!(play.play("hold left 20").screen().rows()[18..], ["#.........", "##........"]);
    assert_eq!(play.play("hold right 30").screen().rows()[18..], [".........#", "........##"]);
}

#[test]
fn a_shot_breaks_the_lowest_brick_of_its_column_and_scores_one() {
    let mut play = under("...###....\n...###....");
    assert_eq!(play.tap(Action).wait(20).screen().rows()[..2], ["...###....", "...#.#...."]);
    assert_eq!((play.score(), play.take_sounds()), (1, vec![Sound::Shoot, Sound::Hit]));
}

#[test]
fn a_shot_that_misses_is_gone_and_the_game_sleeps_until_the_next_row() {
    let mut play = under("#");
    assert_eq!((play.tap(Action).wait(20).score(), play.due()), (0, Some(130)));
}

#[test]
fn every_tap_fires_and_a_held_button_fires_six_times_a_second() {
    assert_eq!(under("#").tap(Action).tap(Action).game().shots.len(), 2);
    assert_eq!(under("#").play("hold action 59").take_sounds(), [Sound::Shoot; 6]);
}

#[test]
fn a_charge_takes_its_row_and_no_other() {
    let mut play = under("##..#...##\n#.#.#....#");
    play.game_mut().wall.charges.push(Point::new(4, 1));
    assert_eq!(play.screen().rows()[1], "#.#.o....#");
    assert_eq!(play.tap(Action).wait(20).screen().rows()[..2], ["##..#...##", ".........."]);
    assert_eq!(play.score(), 4);
}

#[test]
fn a_brick_that_comes_down_never_steps_over_a_shot() {
    for wait in 125..155 {
        let mut play = under("#.........\n....#.....");
        play.wait(wait).tap(Action).wait(25);
        assert_eq!(play.screen().rows()[1..3], ["#.........", ".........."], "fired at {wait}");
    }
}

#[test]
fn rows_come_faster_at_each_stage_even_past_10() {
    let ticks = |level| {
        Game::start(1, 1, level).wait_until(200, |play| play.game().wall.lowest_row() == Some(6))
    };
    assert_eq!([1, 10].map(ticks), [150, 60]);
    assert!((1..=20).map(pace).is_sorted_by(|slow, fast| slow > fast));
}

#[test]
fn sixty_points_raise_the_level() {
    assert_eq!(under("#...#.....").set_score(59).tap(Action).wait(20).level().get(), 2);
}

#[test]
fn the_last_brick_earns_a_bonus_and_a_fresh_wall() {
    let mut play = under("....#.....");
    assert_snapshot!("cleared", play.tap(Action).wait(20));
    assert_eq!((play.wait(SECOND).score(), play.game().wall.lowest_row()), (11, Some(5)));
}

#[test]
fn a_brick_in_the_guns_row_costs_a_life_and_the_fourth_loses() {
    let mut play = Game::start(1, 1, 1);
    assert_eq!(play.wait_until(9999, |play| play.state() == Crushed), 13 * 150);
    assert_snapshot!("crushed", play);
    assert_eq!((play.wait(54).game().lives.left(), play.game().wall.lowest_row()), (3, Some(5)));
    assert_eq!(play.wait(120 * SECOND).ending(), Some(brick_sdk::Ending::Lost));
}

#[test]
fn in_front_row_a_brick_of_the_lowest_row_scores_the_level() {
    for level in [1, 7] {
        let mut play = under_in(FRONT_ROW, level, "#...#.....\n....#.....");
        assert_eq!(play.screen().rows()[..2], ["+...+.....", "....#....."]);
        assert_eq!(play.tap(Action).wait(20).screen().rows()[..2], ["#...#.....", ".........."]);
        assert_eq!(play.score(), level);
    }
}

#[test]
fn in_front_row_a_miss_breaks_nothing_and_jams_the_gun() {
    let mut play = under_in(FRONT_ROW, 1, "....#.....\n...#......");
    play.tap(Action).wait_until(20, |play| play.game().shots.is_empty());
    assert_snapshot!("jammed", play);
    assert_eq!(play.wait(44).tap(Left).tap(Action).game().shots, []);
    assert_eq!(play.wait(1).tap(Action).wait(20).score(), 1);
}

#[test]
fn in_front_row_rows_come_a_third_less_often() {
    let ticks = |level| {
        let mut play = Game::start(1, FRONT_ROW, level);
        play.wait_until(300, |play| play.game().wall.lowest_row() == Some(6))
    };
    assert_eq!([1, 10].map(ticks), [225, 90]);
}
