//! Match's tests: the rules, random buttons, and a bot.

mod bot;
mod rules;

use crate::*;
use brick_sdk::testing::{Play, mash};

type Game = Play<Match>;

#[test]
fn under_random_buttons_only_equal_shapes_match() {
    mash::<Match>(10, |play| {
        let game = play.game();
        assert!((0..=LAST_ROW).contains(&game.row));
        if matches!(play.state(), Matched | Missed | GameOver) {
            assert_eq!(game.row, LAST_ROW);
            assert_eq!(game.own == game.falling, play.state() == Matched);
        }
        assert!(play.state() == Missed || game.lives.are_gone() == (play.state() == GameOver));
        assert_eq!(play.level(), play.start_level().plus(play.score() / 10));
    });
}
