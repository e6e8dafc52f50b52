//! Invaders' tests: the rules, the fairness of the bombs, and a bot.

mod bot;
mod rules;

use crate::cannon::CANNON_ROW;
use crate::sky::bomb_pace;
use crate::*;
use brick_sdk::testing::{Hands, Play, mash};

type Game = Play<Invaders>;

#[test]
fn under_random_buttons_all_is_on_the_field_and_nothing_overlaps() {
    mash::<Invaders>(6, |play| {
        let Invaders { sky, lives, .. } = play.game();
        let foes = sky.formation.cells().chain(sky.bombs.iter().copied());
        assert!(foes.clone().chain([sky.muzzle()]).all(Point::on_field));
        assert!(!overlap(sky.shields.iter().copied().chain(sky.shot), foes));
        assert_eq!(sky.formation.invaders.is_empty(), play.state() == Cleared);
        assert!(play.state() == Hit || lives.are_gone() == (play.state() == GameOver));
    });
}

#[test]
fn every_bomb_gives_warning_and_five_taps_a_second_dodge_them_all() {
    for level in 1..=10 {
        let (mut play, mut safe) = (Game::start(level.into(), 1, level), Vec::from_iter(0..WIDTH));
        let (mut before, mut dropped) = (Vec::new(), 0);
        // With the real cannon out of the way, every bomb falls to the ground.
        let sky = &mut play.game_mut().sky;
        (sky.cannon, sky.shields) = (-5, Vec::new());
        while play.wait(1).state() == Defending {
            let bombs = &play.game().sky.bombs;
            let is_new = |&&at: &&Point| !before.contains(&at) && !before.contains(&(at - (0, 1)));
            for bomb in bombs.iter().filter(is_new) {
                assert!((CANNON_ROW - bomb.y) as u32 * bomb_pace(play.level()) >= 40);
                dropped += 1;
            }
            before.clone_from(bombs);
            if play.time().is_multiple_of(Hands::DELAY) {
                safe = (0..WIDTH).filter(|x| safe.iter().any(|was| (x - was).abs() <= 1)).collect();
            }
            safe.retain(|x| bombs.iter().all(|bomb| (bomb.x - x).abs() > bomb.y - CANNON_ROW));
            assert!(!safe.is_empty(), "{play}");
        }
        assert!(dropped > 0, "level {level}");
    }
}
