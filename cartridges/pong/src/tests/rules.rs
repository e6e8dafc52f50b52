//! A test for each rule.

use super::*;
use brick_sdk::testing::mash;

/// A rally in which the ball is at `at`, with both paddles in columns 4 to 6.
fn rally(variant: u32, level: u32, at: (i32, i32), quarters: i32, receiver: u32) -> Game {
    let mut play = Game::start(1, variant, level);
    play.wait(SECOND).game_mut().ball = Ball::new(at.into(), quarters, receiver);
    play
}

/// Waits for the ball's next move, and returns where it goes.
fn step(play: &mut Game) -> Point {
    let before = play.game().ball.at();
    play.wait_until(9, |play| play.game().ball.at() != before);
    play.game().ball.at()
}

/// Lets the ball pass this paddle, and waits for what follows.
fn concede(play: &mut Game, paddle: u32) -> &mut Game {
    play.wait_until(SECOND, |play| play.state() == Rally);
    play.game_mut().paddles = PerPlayer::new(5, 5);
    play.game_mut().ball = Ball::new(Point::new(0, PerPlayer::new(18, 1)[paddle]), 0, paddle);
    play.wait_until(SECOND, |play| !matches!(play.state(), Rally | Goal));
    play
}

#[test]
fn the_paddle_moves_with_the_arrows_and_stops_at_the_walls() {
    let mut play = Game::start(1, AGAINST_THE_CONSOLE, 1);
    assert_eq!(play.tap(Right).screen().rows()[19], ".....###..");
    assert_eq!(play.play("hold left 30").screen().rows()[19], "###.......");
    assert_eq!(play.play("hold right 30").screen().rows()[19], ".......###");
}

#[test]
fn the_ball_bounces_off_both_walls() {
    for (x, quarters, path) in [(1, -4, [0, 1, 2]), (8, 4, [9, 8, 7])] {
        let mut play = rally(AGAINST_THE_CONSOLE, 1, (x, 5), quarters, 1);
        assert_eq!(path.map(|_| step(&mut play).x), path);
    }
}

#[test]
fn the_ends_of_the_paddle_send_the_ball_outwards_and_its_middle_nearly_straight() {
    for (x, columns) in [(4, 0..=2), (5, 4..=6), (6, 8..=9)] {
        let mut play = rally(AGAINST_THE_CONSOLE, 1, (x, 18), 0, 1);
        let end = [0; 4].map(|_| step(&mut play))[3];
        assert!(end.y == 14 && columns.contains(&end.x), "from {x} to {end:?}");
    }
}

#[test]
fn a_ball_that_runs_into_the_paddles_corner_is_returned_but_one_beside_it_is_not() {
    let state = |quarters| rally(AGAINST_THE_CONSOLE, 1, (3, 18), quarters, 1).wait(6).state();
    assert_eq!([4, 0].map(state), [Rally, Goal]);
}

#[test]
fn the_ball_is_faster_at_a_higher_level_and_after_every_six_returns() {
    let ticks_a_row = |level, returns| {
        let mut play = rally(AGAINST_THE_CONSOLE, level, (5, 1), 0, 1);
        play.game_mut().returns = returns;
        play.wait_until(99, |play| play.game().ball.at().y == 11) / 10
    };
    assert_eq!([0, 5, 6, 12, 99].map(|returns| ticks_a_row(1, returns)), [6, 6, 5, 4, 2]);
    assert_eq!(ticks_a_row(10, 0), 3);
}

#[test]
fn whoever_lets_a_goal_in_is_served_to_from_the_far_end_after_a_second() {
    let mut play = Game::start(1, AGAINST_THE_CONSOLE, 1);
    for (paddle, rows) in [(2, [18, 17]), (1, [1, 2])] {
        assert_eq!(concede(&mut play, paddle).wait(SECOND - 1).game().ball.at().y, rows[0]);
        assert_eq!(step(&mut play).y, rows[1]);
    }
}

#[test]
fn a_return_scores_the_level_and_a_goal_ten_times_that() {
    let mut play = rally(AGAINST_THE_CONSOLE, 3, (5, 18), 0, 1);
    assert_eq!(play.wait(6).score(), 3);
    assert_eq!(concede(&mut play, 2).score(), 33);
    assert_eq!(concede(&mut play, 1).score(), 33);
}

#[test]
fn five_goals_win_a_set_and_raise_the_level_until_the_last_set_wins_the_game() {
    let mut play = Game::start(1, AGAINST_THE_CONSOLE, 9);
    concede(&mut play, 1);
    assert_eq!([2; 5].map(|paddle| concede(&mut play, paddle).level_number()), [9, 9, 9, 9, 10]);
    assert_eq!(play.game().goals, PerPlayer::new(0, 0));
    assert_eq!([2; 5].map(|paddle| concede(&mut play, paddle).state())[3..], [Serving, WonBy1]);
}

#[test]
fn five_goals_of_the_consoles_lose() {
    let mut play = Game::start(1, AGAINST_THE_CONSOLE, 1);
    assert_eq!([1; 5].map(|paddle| concede(&mut play, paddle).state())[3..], [Serving, WonBy2]);
}

#[test]
fn the_console_returns_more_steep_shots_at_a_higher_level() {
    let returns = |level| {
        let is_returned = |&seed: &u64| {
            let mut play = Game::start(seed, AGAINST_THE_CONSOLE, level);
            play.wait(SECOND).game_mut().ball = Ball::new(Point::new(seed as i32 % 10, 18), 3, 2);
            play.wait_until(200, |play| play.state() == Goal || play.game().returns == 1);
            play.state() == Rally
        };
        (0..40).filter(is_returned).count()
    };
    let (weak, strong) = (returns(1), returns(10));
    assert!(weak + 10 < strong, "{weak} and {strong} of 40");
}

#[test]
fn two_players_each_move_their_own_paddle_and_the_console_moves_neither() {
    let mut play = rally(TWO_PLAYERS, 10, (0, 18), 0, 2);
    play.tap(Left).player(2).tap(Right).wait(50);
    assert_eq!(play.game().paddles, PerPlayer::new(4, 6));
}

#[test]
fn of_two_players_the_first_with_five_goals_wins() {
    for winner in [1, 2] {
        let mut play = Game::start(1, TWO_PLAYERS, 1);
        let winners = [opponent(winner); 5].map(|paddle| concede(&mut play, paddle).winner());
        assert_eq!((&winners[3..], play.score_of(winner)), (&[None, Some(winner)][..], 50));
    }
}

#[test]
fn the_states_look_like_this() {
    let mut play = Game::start(1, AGAINST_THE_CONSOLE, 1);
    insta::assert_snapshot!("serving", concede(&mut play, 2));
    insta::assert_snapshot!("rally", play.play("tap left\nwait 100"));
}

#[test]
fn random_buttons_never_take_the_ball_or_a_paddle_off_the_field() {
    mash::<Pong>(6, |play| {
        let Pong { ball, paddles, goals, .. } = play.game();
        assert!(ball.at().on_field() && paddles.iter().all(|(_, x)| (1..=8).contains(x)));
        assert_eq!(goals[1].max(goals[2]) == GOALS_TO_WIN, play.ending().is_some());
    });
}
