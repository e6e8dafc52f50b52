//! Attacks, cancelling, the meter, and the console's strength.

use super::*;
use crate::label::{TWO_PLAYERS, VERSUS};
use crate::piece::Shape;
use crate::tests::{Game, arrange, shaft};

fn side(play: &Game, player: u32) -> &Side {
    &play.game().versus.as_ref().unwrap().sides[player]
}

fn side_mut(play: &mut Game, player: u32) -> &mut Side {
    &mut play.game_mut().versus.as_mut().unwrap().sides[player]
}

/// Has a player make some moves with a new piece on this stack, and returns the rows that it sends.
fn attack(play: &mut Game, player: u32, shape: Shape, stack: &str, moves: &str) -> u32 {
    let before = side(play, player).rows_sent;
    arrange(&mut side_mut(play, player).game, shape, stack);
    play.player(player).play(moves).tap(Up);
    side(play, player).rows_sent - before
}

/// Fills so many rows with an I, and leaves a brick behind. No time passes.
fn clear(play: &mut Game, player: u32, rows: usize) -> u32 {
    let stack = format!(".........#\n{}", shaft(rows));
    attack(play, player, Shape::I, &stack, &format!("tap action\n{}", "tap left\n".repeat(5)))
}

fn garbage(play: &Game, player: u32) -> u32 {
    side(play, player).game.well.garbage_rows()
}

fn two() -> Game {
    Game::start(1, TWO_PLAYERS, 1)
}

#[test]
fn both_get_the_same_pieces_however_far_ahead_one_is() {
    let dealt = |play: &mut Game, player| {
        let next = |_| {
            let game = &mut side_mut(play, player).game;
            let shape = game.piece.shape;
            arrange(game, shape, "");
            play.player(player).tap(Up);
            shape
        };
        Vec::from_iter((0..30).map(next))
    };
    let mut play = two();
    let first = dealt(&mut play, 1);
    assert_eq!(first, dealt(&mut play, 2));
    assert_ne!(first[..7], first[7..14]);
    assert_ne!(first, dealt(&mut Game::start(2, TWO_PLAYERS, 1), 1));
}

#[test]
fn each_player_steers_only_their_own_piece() {
    let mut play = two();
    let corner = side(&play, 1).game.piece.corner;
    play.tap(Left).player(2).press(Down).wait(4);
    let corners = [1, 2].map(|player| side(&play, player).game.piece.corner);
    assert_eq!(corners, [corner + (-1, 0), corner + (0, 3)]);
}

#[test]
fn one_to_four_rows_send_0_1_2_and_4() {
    assert_eq!([1, 2, 3, 4].map(|rows| clear(&mut two(), 1, rows)), [0, 1, 2, 4]);
}

#[test]
fn a_t_spin_sends_twice_its_rows_and_a_mini_single_none() {
    let slot = "...#......\n###...####\n####.#####";
    assert_eq!(attack(&mut two(), 1, Shape::T, slot, "tap action\nhold down 40\ntap action"), 4);
    let moves = "hold left 20\nhold down 40\ntap action";
    assert_eq!(attack(&mut two(), 1, Shape::T, ".#########", moves), 0);
}

#[test]
fn back_to_back_combos_and_an_empty_field_send_more() {
    let mut play = two();
    assert_eq!([4, 0, 4].map(|rows| clear(&mut play, 1, rows)), [4, 0, 5]);
    let mut play = two();
    assert_eq!([1; 7].map(|rows| clear(&mut play, 1, rows)), [0, 0, 1, 1, 2, 2, 3]);
    assert_eq!(attack(&mut two(), 1, Shape::I, "###....###", ""), 10);
}

#[test]
fn a_clear_cancels_what_waits_before_it_sends_any() {
    let mut play = two();
    clear(&mut play, 1, 3);
    assert_eq!((clear(&mut play, 2, 2), side(&play, 2).incoming.rows()), (0, 1));
    assert_eq!((clear(&mut play, 2, 4), side(&play, 2).incoming.rows()), (3, 0));
    assert_eq!(side(&play, 1).incoming.rows(), 3);
    assert_eq!([1, 2].map(|player| play.score_of(player)), [20, 30]);
}

#[test]
fn garbage_comes_in_after_its_warning_with_a_piece_that_clears_nothing() {
    let mut play = two();
    clear(&mut play, 1, 4);
    assert_eq!(garbage(play.wait(29).player(2).tap(Up), 2), 0);
    clear(play.wait(1), 2, 1);
    assert_eq!(side(&play, 2).incoming.rows(), 4);
    attack(&mut play, 2, Shape::O, "", "");
    let rows = &play.screen_of(2).rows()[16..];
    assert!(rows.iter().all(|row| *row == rows[0] && row.matches('#').count() == 9), "{play}");
}

#[test]
fn no_more_than_eight_rows_come_in_at_once() {
    let mut play = two();
    attack(&mut play, 2, Shape::I, "###....###", "");
    assert_eq!(garbage(play.wait(30).player(1).tap(Up), 1), 8);
    assert_eq!(garbage(play.tap(Up), 1), 10);
}

#[test]
fn the_meter_shows_what_waits_and_hides_no_brick() {
    let mut play = two();
    arrange(&mut side_mut(&mut play, 2).game, Shape::T, "#.........\n.#........");
    clear(&mut play, 1, 4);
    let column: String = (15..HEIGHT).map(|y| play.screen_of(2).get((0, y)).to_char()).collect();
    assert_eq!(column, ".!!o!");
    insta::assert_snapshot!("attack", play);
}

#[test]
fn whoever_tops_out_first_loses_and_both_at_once_draw() {
    for loser in [1, 2] {
        let mut play = two();
        play.player(loser).play(&"tap up\n".repeat(20));
        assert_eq!((play.winner(), play.score_of(opponent(loser))), (Some(opponent(loser)), 500));
    }
    assert_eq!(two().wait(600 * SECOND).state(), Drawn);
}

#[test]
fn the_pieces_fall_a_level_faster_every_30_seconds() {
    let mut play = two();
    let rows_in_4_seconds = |play: &mut Game| {
        for player in [1, 2] {
            arrange(&mut side_mut(play, player).game, Shape::O, "");
        }
        let rows = side(play.wait(4 * SECOND), 1).game.piece.corner.y;
        play.wait(26 * SECOND);
        rows
    };
    assert_eq!([0; 3].map(|_| rows_in_4_seconds(&mut play)), [4, 5, 6]);
}

/// The pieces that the console places and the rows that it sends, against a field that is emptied
/// again and again.
fn console_left_alone(level: u32, seed: u64, seconds: u32) -> [u32; 2] {
    let mut play = Game::start(seed, VERSUS, level);
    for _ in 0..seconds {
        let person = side_mut(&mut play, 1);
        arrange(&mut person.game, Shape::O, "");
        person.incoming = Incoming::default();
        play.wait(SECOND);
    }
    assert_eq!(play.state(), Competing, "{play}");
    [7 * side(&play, 2).bags_dealt, side(&play, 2).rows_sent]
}

#[test]
fn the_console_is_quicker_at_each_level_and_sends_more_at_each_third() {
    let means = Vec::from_iter((1..=10).map(|level| {
        let games = [1, 2, 3].map(|seed| console_left_alone(level, seed, 60));
        [0, 1].map(|figure| games.iter().map(|game| game[figure]).sum::<u32>() / 3)
    }));
    println!("pieces dealt and rows sent in a minute: {means:?}");
    assert!(means.windows(2).all(|pair| pair[0][0] < pair[1][0]));
    assert!(means.windows(4).all(|four| four[0][1] < four[3][1]));
}

#[test]
fn left_alone_the_console_keeps_attacking_and_does_not_bury_itself() {
    assert!(console_left_alone(10, 1, 150)[1] > 75);
}

#[test]
fn a_win_against_the_console_scores_by_its_level() {
    let mut play = Game::start(1, VERSUS, 3);
    clear(&mut play, 1, 4);
    arrange(&mut side_mut(&mut play, 2).game, Shape::O, &"#########.\n".repeat(20));
    side_mut(&mut play, 2).game.piece.corner.y = -2;
    assert_eq!((play.wait(2 * SECOND).state(), play.score()), (WonBy1, 3 * (40 + 500)));
}

/// Both sides' games, for the invariants of random play.
impl Versus {
    pub fn games(&self) -> [&Tetris; 2] {
        [1, 2].map(|player| &self.sides[player].game)
    }
}
