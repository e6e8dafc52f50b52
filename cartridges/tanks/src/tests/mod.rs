//! Tanks' tests: the rules, the fairness of every start, and a bot.

mod bot;
mod fairness;
mod rules;
mod versus;

use crate::tank::{Kind, Tank};
use crate::*;
use brick_sdk::testing::{Play, mash};

type Game = Play<Tanks>;

const TOGETHER: u32 = 4;

/// Ends the fight under way, as if the player had shot everyone.
fn wipe_out(play: &mut Game) -> &mut Game {
    let battle = &mut play.game_mut().battle;
    (battle.enemies, battle.reserve) = (Vec::new(), 0);
    play.wait_until(2 * SECOND, |play| play.state() == Cleared);
    play
}

/// A game at the start of its first boss fight.
fn boss_fight(seed: u64, level: u32) -> Game {
    let mut play = Game::start(seed, 1, level);
    (0..3).for_each(|_| _ = wipe_out(&mut play).wait(SECOND));
    play
}

#[test]
fn under_random_buttons_nothing_overlaps_and_nothing_leaves_the_field() {
    mash::<Tanks>(4, |play| {
        if let Some(versus) = &play.game().versus {
            assert!(versus.tanks[1].fits(&versus.walls, &[versus.tanks[2]]));
            assert!(versus.shots.iter().all(|shot| versus.walls.is_free(shot.at)));
            return;
        }
        let (game, battle) = (play.game(), &play.game().battle);
        let tanks: Vec<Tank> = battle.tanks().collect();
        for (i, tank) in tanks.iter().enumerate() {
            assert!(tank.fits(&battle.walls, &tanks[..i]));
            assert!(battle.shots.iter().all(|shot| !tank.covers(shot.at)));
        }
        assert!(battle.shots.iter().all(|shot| battle.walls.is_free(shot.at)));
        assert!(battle.enemies.len() as u32 + battle.reserve <= 6);
        assert!(play.state() == Hit || game.lives.are_gone() == (play.state() == GameOver));
        assert_eq!(play.level(), play.start_level().plus(game.waves_cleared));
    });
}
