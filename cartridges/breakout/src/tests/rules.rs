//! A test for each rule, and a picture of each state that can be seen.

use super::*;
use brick_sdk::Ending;
use insta::assert_snapshot;

/// A level 1 rally with these bricks, and the ball on a diagonal. The paddle covers columns 3 to 6.
fn rally(variant: u32, bricks: &str, at: (i32, i32), (side, fall): (i32, i32)) -> Game {
    let mut play = Game::start(1, variant, 1);
    let court = &mut play.tap(Action).game_mut().court;
    court.bricks = Grid::from_picture(bricks);
    court.ball = Ball::new(at.into(), ball::Angle { side, steep: false }, fall);
    play.game_mut().arcade.iter_mut().for_each(|arcade| arcade.bombs.clear());
    play.take_sounds();
    play
}

/// Where the ball is after each of its next moves.
fn path<const N: usize>(play: &mut Game) -> [(i32, i32); N] {
    [(); N].map(|()| play.wait(9).game().court.ball.at).map(|at| (at.x, at.y))
}

#[test]
fn each_variant_has_its_court() {
    assert_snapshot!("classic", Game::start(1, CLASSIC, 1));
    assert_snapshot!("double", Game::start(1, DOUBLE, 1).tap(Action).wait(27));
}

#[test]
fn the_ball_rides_on_the_paddle_which_stops_at_the_edges() {
    let mut play = Game::start(1, CLASSIC, 1);
    assert_eq!(play.tap(Left).screen().rows()[18..], ["...#......", "..####...."]);
    assert_eq!(play.play("hold right 40").screen().rows()[18..], [".......#..", "......####"]);
}

#[test]
fn action_serves_and_so_do_three_seconds() {
    assert_eq!(Game::start(1, CLASSIC, 1).tap(Action).state(), Rallying);
    assert_eq!(Game::start(1, CLASSIC, 1).wait_until(999, |play| play.state() == Rallying), 180);
}

#[test]
fn the_ball_bounces_off_the_sides_and_the_ceiling() {
    let mut play = rally(CLASSIC, "#", (8, 3), (1, -1));
    assert_eq!(path(&mut play), [(9, 2), (9, 1), (8, 0), (7, 1)]);
    assert_eq!(play.take_sounds(), [Sound::Move; 2]);
}

#[test]
fn the_ball_breaks_the_bricks_that_it_touches_and_turns_back() {
    for (before, after, then, score) in [
        ("#...###...", "#...#.#...", (6, 2), 1),
        ("#.....#...", "#.........", (4, 2), 1),
        ("#....##...\n......#...", "#.....#...", (4, 2), 2),
        ("#.........\n......#...", "#.........", (4, 0), 1),
    ] {
        let mut play = rally(CLASSIC, before, (5, 1), (1, -1));
        assert_eq!(path(&mut play), [(5, 1), then], "{before}");
        assert_eq!(play.game().court.bricks, Grid::from_picture(after));
        assert_eq!((play.score(), play.take_notes()), (score, vec![1568]));
    }
}

#[test]
fn the_paddles_ends_send_the_ball_wide_and_its_middle_steeply() {
    for (x, columns) in [(2, [1, 0]), (3, [2, 1]), (4, [3, 3]), (5, [6, 6]), (6, [7, 8])] {
        let mut play = rally(CLASSIC, "#", (x, 18), (1, 1));
        assert_eq!(path(&mut play), [(columns[0], 17), (columns[1], 16)]);
        assert_eq!(play.take_sounds(), [Sound::Hit]);
    }
}

#[test]
fn a_miss_costs_a_ball_and_leaves_the_wall() {
    let mut play = rally(CLASSIC, "##", (7, 18), (1, 1));
    assert_eq!((play.wait(9).state(), play.game().lives.left()), (Missed, 3));
    assert_snapshot!("missed", play);
    assert_eq!((play.wait(54).state(), &*play.screen().rows()[0]), (Serving, "##........"));
}

#[test]
fn in_double_the_top_needs_a_paddle_too() {
    assert_eq!(path(&mut rally(DOUBLE, "#", (6, 1), (1, -1))), [(7, 2)]);
    assert_eq!(rally(DOUBLE, "#", (7, 1), (1, -1)).wait(9).state(), Missed);
}

#[test]
fn the_fourth_miss_loses() {
    let mut play = Game::start(1, CLASSIC, 1);
    assert_eq!(play.press(Left).wait(300 * SECOND).ending(), Some(Ending::Lost));
    assert_eq!(play.game().lives.left(), 0);
}

#[test]
fn a_wall_down_pays_for_each_ball_left_and_raises_the_level_and_the_fifth_wins() {
    let mut play = rally(CLASSIC, "#", (0, 1), (1, -1));
    assert_eq!((play.wait(9).state(), play.score()), (Cleared, 1 + 20));
    assert_eq!((play.wait(SECOND).state(), play.level().get()), (Serving, 2));
    assert_snapshot!("second_wall", play);
    let mut play = rally(CLASSIC, "#", (0, 1), (1, -1));
    play.game_mut().walls_cleared = 4;
    assert_eq!(play.wait(9 + SECOND).ending(), Some(Ending::Won));
}

#[test]
fn higher_levels_are_faster_and_action_is_faster_still() {
    let ticks = |level, tape| {
        let mut play = Game::start(1, CLASSIC, level);
        play.play(tape).wait_until(20, |play| play.game().court.ball.at.y == 17)
    };
    assert_eq!([1, 5, 10].map(|level| ticks(level, "tap action")), [9, 6, 3]);
    assert_eq!([1, 5, 10].map(|level| ticks(level, "press action")), [4, 3, 2]);
}

#[test]
fn arcade_has_two_bombs_in_each_of_ten_walls_and_the_tenth_wins() {
    let mut play = Game::start(1, ARCADE, 1);
    assert_snapshot!("arcade", play);
    for _ in 0..10 {
        assert_eq!(play.screen().rows().concat().matches('*').count(), 2);
        play.tap(Action).game_mut().court.bricks = Grid::default();
        play.wait(9 + SECOND);
    }
    assert_eq!((play.ending(), play.level().get()), (Some(Ending::Won), 10));
}

#[test]
fn in_arcade_a_bomb_takes_its_neighbours_and_sets_off_another() {
    let mut play = rally(ARCADE, "#.#####.##", (5, 1), (1, -1));
    play.game_mut().arcade.as_mut().unwrap().bombs = vec![Point::new(4, 0), Point::new(5, 0)];
    assert_eq!(play.wait(9).screen().rows()[0], "#.#.....##");
    assert_eq!(play.score(), 1 + 2 + 3 + 4);
}

#[test]
fn in_arcade_a_return_ends_the_streak_and_lessens_the_bonus() {
    let mut play = rally(ARCADE, "#....#....", (5, 1), (1, -1));
    assert!(play.wait(9).screen().stats().eq([("STREAK", "1"), ("BONUS", "95")]));
    play.game_mut().court.ball = Ball::new(Point::new(4, 18), ANGLES[0], 1);
    assert!(play.wait(9).screen().stats().eq([("STREAK", "0"), ("BONUS", "90")]));
    play.game_mut().court.ball = Ball::new(Point::new(0, 1), ANGLES[3], -1);
    assert_eq!(play.wait(9).score(), 1 + 1 + 20 + 90);
}
