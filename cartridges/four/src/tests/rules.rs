//! A test for each rule.

use super::*;
use brick_sdk::testing::mash;

/// A game with these discs, in which player 1 is to move.
fn position(variant: u32, level: u32, picture: &str) -> Game {
    let mut games = (0..).map(|seed| Game::start(seed, variant, level));
    let mut play = games.find(|play| play.game().turn == 1).unwrap();
    play.game_mut().board = board(picture);
    play
}

/// Drops a disc with the mouse, and waits until it has landed.
fn drop_at(play: &mut Game, x: i32) -> &mut Game {
    play.point_at(CORNER + (x, 0)).tap(Action).wait_until(30, |play| play.state() != Falling);
    play
}

fn after_dropping(x: i32, picture: &str) -> State {
    drop_at(&mut position(AGAINST_THE_CONSOLE, 1, picture), x).state()
}

#[test]
fn either_side_may_begin() {
    let firsts = [0, 1, 2, 3, 4, 5].map(|seed| Game::start(seed, AGAINST_THE_CONSOLE, 1).state());
    assert!(firsts.contains(&Choosing) && firsts.contains(&Thinking));
}

#[test]
fn the_arrows_choose_a_column_and_the_disc_falls_onto_the_highest_there() {
    let mut play = position(AGAINST_THE_CONSOLE, 1, "X......");
    assert_eq!(play.play("hold right 30").game().disc.x, 6);
    play.play("hold left 30\ntap down\nwait 18");
    assert_eq!((play.game().board.discs, play.state()), (board("#...... X......").discs, Thinking));
}

#[test]
fn a_full_column_refuses_a_disc() {
    let mut play = position(AGAINST_THE_CONSOLE, 1, &"...X... ...#... ".repeat(3));
    assert_eq!(play.tap(Action).state(), Choosing);
    assert_eq!(play.take_sounds(), [Sound::Refuse]);
}

#[test]
fn four_in_a_line_win_in_each_direction() {
    assert_eq!(after_dropping(4, "...#.##"), WonBy1);
    assert_eq!(after_dropping(0, "#...... #...... #......"), WonBy1);
    assert_eq!(after_dropping(3, "..#X... .#XX... #XXX..."), WonBy1);
    assert_eq!(after_dropping(6, "...#... ...X#.. ...XX#. ...XXX."), WonBy1);
}

#[test]
fn a_line_does_not_go_round_an_edge() {
    assert_eq!(after_dropping(6, "##...#."), Thinking);
    assert_eq!(after_dropping(1, "#...... #...... #...... X...... X...... X......"), Thinking);
}

#[test]
fn the_consoles_four_loses_and_scores_nothing() {
    let mut play = position(AGAINST_THE_CONSOLE, 10, "XXX....");
    assert_eq!((drop_at(&mut play, 6).wait(SECOND).state(), play.score()), (WonBy2, 0));
}

#[test]
fn a_win_scores_more_for_being_early_and_at_a_higher_level() {
    let score = |level, picture| drop_at(&mut position(1, level, picture), 3).score();
    assert_eq!(score(1, "XXX.... ###...."), 100 + 5 * 35);
    assert_eq!(score(4, "XXX...X ###...#"), 4 * (100 + 5 * 33));
}

#[test]
fn a_full_board_is_a_draw() {
    let picture = "X#X#X#. X#X#X#X #X#X#X# #X#X#X# X#X#X#X X#X#X#X";
    let mut play = position(AGAINST_THE_CONSOLE, 2, picture);
    assert_eq!((drop_at(&mut play, 6).state(), play.score()), (Drawn, 100));
}

#[test]
fn two_players_take_turns_and_neither_can_move_the_others_disc() {
    let mut play = position(TWO_PLAYERS, 1, "XXX....");
    assert_eq!(play.player(2).tap(Left).tap(Action).game().disc, Point::new(3, HAND_ROW));
    assert_eq!(drop_at(play.player(1), 6).screen().caption(), "Player 2's turn.");
    assert_eq!(play.tap(Action).wait(10 * SECOND).state(), Choosing);
    assert_eq!(drop_at(play.player(2), 3).winner(), Some(2));
    assert_eq!(play.screen().caption(), "Player 2 has four in a row.");
}

#[test]
fn the_states_look_like_this() {
    let mut play = position(AGAINST_THE_CONSOLE, 1, "..#X... .#XX... #XX#..#");
    insta::assert_snapshot!("choosing", play);
    insta::assert_snapshot!("won", drop_at(&mut play, 3));
}

#[test]
fn whatever_is_pressed_turns_alternate_no_disc_floats_and_the_first_four_ends_the_game() {
    mash::<Four>(4, |play| {
        let board = play.game().board;
        let (own, theirs) = (board.discs[1], board.discs[2]);
        assert!(own & theirs == 0 && own.count_ones().abs_diff(theirs.count_ones()) <= 1);
        assert_eq!((own | theirs) >> 1 & board.empty(), 0);
        let is_over = board.fours(1) | board.fours(2) != 0 || board.empty() == 0;
        assert_eq!(is_over, play.ending().is_some());
    });
}

#[test]
fn a_threat_is_exactly_a_hole_that_completes_a_line() {
    let mut dice = brick_sdk::Generator::new(4);
    for _ in 0..200 {
        let mut board = Board::default();
        while board.fours(1) == 0 && board.empty() != 0 {
            let mut holes = (0..49).map(|bit| 1 << bit).filter(|hole| hole & board.empty() != 0);
            let threats = board::completions(board.discs[1]);
            assert!(holes.all(|hole| (threats & hole != 0) == (board.with(1, hole).fours(1) != 0)));
            let hole = board.playable() & column(dice.random(0..COLUMNS));
            board = board.with(1 + dice.below(2), hole);
        }
    }
}
