//! Fill's tests: the rules, random buttons, and a bot.

mod bot;
mod rules;

use crate::*;
use brick_sdk::testing::{Play, mash};

type Game = Play<Fill>;

#[test]
fn under_random_buttons_the_wall_hangs_together_above_a_living_gun() {
    mash::<Fill>(10, |play| {
        let (game, state) = (play.game(), play.state());
        let depth = game.wall.depth();
        assert!((0..WIDTH).contains(&game.gun) && depth >= FEWEST_ROWS);
        assert!(game.wall.0.rows()[..depth as usize].iter().all(|row| row.contains(&true)));
        assert_eq!(depth > GUN_ROW, matches!(state, Crashed | GameOver));
        assert_eq!(game.wall.full_row().is_some(), state == Clearing);
        assert!(state != Aiming || game.shots.is_empty());
        assert_eq!(play.level(), play.start_level().plus(play.score() / 10));
    });
}
