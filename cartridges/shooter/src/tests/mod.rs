//! Shooter's tests: the rules and a bot.

mod bot;
mod rules;

use crate::*;
use brick_sdk::testing::{Hands, Play, mash};

type Game = Play<Shooter>;

#[test]
fn under_random_buttons_the_wall_is_above_a_living_gun_and_every_charge_is_a_brick() {
    mash::<Shooter>(6, |play| {
        let Shooter { wall, gun, shots, lives, .. } = play.game();
        assert!((0..WIDTH).contains(gun) && shots.iter().all(|shot| shot.on_field()));
        assert!(wall.charges.iter().all(|&at| wall.bricks.has(at)));
        assert_eq!(wall.lowest_row() >= Some(GUN_ROW), matches!(play.state(), Crushed | GameOver));
        assert!(play.state() == Crushed || lives.are_gone() == (play.state() == GameOver));
        let bricks = play.game().front_row.as_ref().map_or(play.score(), |row| row.bricks);
        assert_eq!(play.level(), play.start_level().plus(bricks / POINTS_A_LEVEL));
    });
}
