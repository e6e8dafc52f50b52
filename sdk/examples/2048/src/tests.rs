use super::*;
use brick_sdk::testing::{Play, mash};

fn with(variant: u32, tiles: [[u32; 4]; 4]) -> Play<Game> {
    let mut play = Play::<Game>::start(1, variant, 1);
    play.game_mut().board = Board(tiles);
    play
}

fn tiles(play: &Play<Game>) -> usize {
    play.game().board.0.iter().flatten().filter(|&&tile| tile != 0).count()
}

#[test]
fn a_tile_joins_once_in_a_slide_and_nearest_the_wall_first() {
    let mut play = with(1, [[2, 2, 2, 2], [2, 2, 2, 0], [4, 2, 2, 0], [2, 0, 0, 4]]);
    play.tap(Right);
    assert_eq!(play.game().board.0, [[0, 0, 4, 4], [0, 0, 2, 4], [0, 0, 4, 4], [0, 0, 2, 4]]);
    assert_eq!(play.score(), 16);
}

#[test]
fn a_slide_that_moves_nothing_deals_nothing() {
    let mut play = with(1, [[2, 4, 0, 0], [0; 4], [0; 4], [0; 4]]);
    assert_eq!(tiles(play.tap(Up).wait(60)), 2);
    assert_eq!(tiles(play.tap(Down).wait(60)), 3);
}

#[test]
fn hurrying_loses_no_press() {
    let hurried = Play::<Game>::tape("tap start\ntap left\ntap down\ntap right\nwait 9");
    let calm = "tap start\ntap left\nwait 9\ntap down\nwait 9\ntap right\nwait 9";
    assert_eq!(hurried.game().board, Play::<Game>::tape(calm).game().board);
}

#[test]
fn the_variant_s_goal_wins() {
    for (variant, state) in [(1, Choosing), (2, Won)] {
        let mut play = with(variant, [[128, 128, 0, 0], [0; 4], [0; 4], [0; 4]]);
        assert_eq!(play.tap(Left).wait(9).state(), state);
    }
}

#[test]
fn a_stuck_board_loses() {
    let mut play = with(1, [[0, 8, 16, 32], [16, 32, 64, 8], [8, 16, 32, 64], [16, 32, 64, 8]]);
    assert_eq!(play.tap(Left).wait(9).state(), GameOver);
}

#[test]
fn numbers_read_downwards() {
    let play = with(1, [[2, 16, 0, 1024], [0; 4], [0; 4], [0; 4]]);
    let top = [".2.1.+.1..", ".#.6.+.0..", ".#.#.+.2..", ".#.#.+.4..", ".........."];
    assert_eq!(play.screen().rows()[..5], top);
}

#[test]
fn every_tile_is_a_power_of_two() {
    mash::<Game>(3, |play| {
        assert!(play.game().board.0.iter().flatten().all(|tile| tile.count_ones() <= 1));
    });
}
