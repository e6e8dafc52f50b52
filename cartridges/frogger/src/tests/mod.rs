//! Frogger's tests: the rules, the fairness of every course, and a bot.

mod bot;
mod route;
mod rules;

use crate::*;
use brick_sdk::testing::{Play, mash};

type Game = Play<Frogger>;

#[test]
fn under_random_buttons_a_living_frog_is_always_on_safe_ground() {
    mash::<Frogger>(10, |play| {
        let (game, screen) = (play.game(), play.screen());
        let frogs = screen.rows().concat().matches('o').count();
        assert_eq!(frogs, usize::from(matches!(play.state(), Moving | Reached)));
        assert!(frogs == 0 || game.course.peril(game.frog).is_none());
        assert_eq!(game.frog.y == 0, play.state() == Reached);
        assert!(play.state() == Collide || game.lives.are_gone() == (play.state() == GameOver));
        assert_eq!(play.level(), play.start_level().plus(game.crossings));
    });
}
