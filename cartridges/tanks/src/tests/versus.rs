//! Two players against each other.

use super::*;
use brick_sdk::Generator;

fn started() -> Game {
    let mut play = Game::start(1, VERSUS, 1);
    play.wait(SECOND);
    play
}

fn versus(play: &Game) -> &Versus {
    play.game().versus.as_ref().unwrap()
}

/// No walls, player 1 at (4, 14) and facing up, and player 2 here and facing down.
fn face_off(play: &mut Game, second: (i32, i32)) -> &mut Game {
    let versus = play.game_mut().versus.as_mut().unwrap();
    versus.walls = Grid::default();
    (versus.tanks[1].centre, versus.tanks[2].centre) = (Point::new(4, 14), second.into());
    play
}

fn both(play: &mut Game, first: Button, second: Button) -> &mut Game {
    play.player(1).tap(first).player(2).tap(second)
}

fn result(play: &Game) -> (State, u32, u32) {
    (play.state(), play.score_of(1), play.score_of(2))
}

#[test]
fn each_tank_shows_its_number() {
    insta::assert_snapshot!("versus", both(&mut started(), Action, Left).wait(10));
}

#[test]
fn shots_cancel_each_other_from_any_distance() {
    for row in 1..=10 {
        let mut play = started();
        both(face_off(&mut play, (4, row)), Action, Action).wait(2 * SECOND);
        assert_eq!((result(&play), versus(&play).shots.len()), ((Duelling, 0, 0), 0), "{row}");
    }
}

#[test]
fn two_hits_at_once_are_a_draw() {
    let mut play = started();
    assert_eq!(
        result(both(face_off(&mut play, (5, 5)), Action, Action).wait(50)),
        (RoundOver, 0, 0)
    );
    assert_eq!(play.screen().caption(), "Both are hit: a draw");
}

#[test]
fn a_gap_that_both_drive_into_goes_to_neither() {
    let mut play = started();
    let tanks = versus(both(face_off(&mut play, (4, 10)), Up, Down).wait(1)).tanks;
    assert_eq!([tanks[1].centre.y, tanks[2].centre.y], [14, 10]);
}

#[test]
fn three_hits_win() {
    for (player, end) in [(1, (WonBy1, 3, 0)), (2, (WonBy2, 0, 3))] {
        let mut play = started();
        for _ in 0..3 {
            face_off(&mut play, (4, 5)).player(player).tap(Action);
            play.wait_until(SECOND, |play| play.state() == RoundOver);
            play.wait(150);
        }
        assert_eq!(result(&play), end);
    }
}

#[test]
fn a_round_lasts_a_minute_and_a_match_seven_rounds() {
    let mut play = started();
    assert_eq!(play.wait(60 * SECOND).screen().caption(), "Time is up: a draw");
    assert_eq!(result(play.wait(6 * 63 * SECOND)), (Drawn, 0, 0));
    assert_eq!(play.time(), 7 * (SECOND + 60 * SECOND + 90));
}

#[test]
fn players_who_mirror_each_other_stay_level() {
    let moves =
        [(Up, Down), (Up, Down), (Down, Up), (Left, Right), (Right, Left), (Action, Action)];
    let (mut play, mut dice) = (started(), Generator::new(1));
    for _ in 0..2000 {
        let (first, second) = dice.pick(moves).unwrap();
        let tanks = versus(both(&mut play, first, second).wait(2)).tanks;
        assert_eq!(tanks[1].centre + tanks[2].centre, Point::new(WIDTH - 1, HEIGHT - 1));
        assert_eq!([play.score_of(1), play.score_of(2)], [0, 0]);
    }
}
