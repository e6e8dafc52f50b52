//! Every start can be survived, and nothing strikes without warning.

use super::*;
use crate::battle::CORNERS;
use brick_sdk::testing::Hands;

/// Whether some run of `taps` taps, 200 ms apart, comes through unhit.
fn can_survive(play: &Game, taps: u32) -> bool {
    let survives = |button| {
        let mut play = play.clone();
        play.tap(button).wait(Hands::DELAY);
        can_survive(&play, taps - 1)
    };
    match play.state() {
        Fighting => taps == 0 || [Action, Up, Left, Down, Right].into_iter().any(survives),
        state => state == Cleared,
    }
}

#[test]
fn five_taps_a_second_survive_the_first_eight_seconds_of_any_fight() {
    for seed in 0..12 {
        assert!(can_survive(&Game::start(seed, 1, 7 + seed as u32 % 4), 40), "seed {seed}");
        assert!(can_survive(&Game::start(seed, CAMPAIGN, 10), 40), "Campaign, seed {seed}");
        assert!(can_survive(&boss_fight(seed, 10), 40), "boss, seed {seed}");
    }
}

#[test]
fn nobody_fires_in_the_two_seconds_after_a_spawn() {
    for seed in 0..10 {
        for mut play in [Game::start(seed, 1, 10), boss_fight(seed, 10)] {
            for _life in 0..3 {
                play.take_sounds();
                assert!(!play.wait(2 * SECOND - 1).take_sounds().contains(&Sound::Shoot));
                play.game_mut().battle.player_is_hit = true;
                play.wait_until(2 * SECOND, |play| play.state() == Hit);
                play.wait_until(SECOND, |play| play.state() == Fighting);
            }
        }
    }
}

#[test]
fn no_enemy_enters_beside_the_player() {
    for seed in 0..20 {
        let mut play = Game::start(seed, 1, 1);
        let battle = &mut play.game_mut().battle;
        (battle.player.centre, battle.enemies, battle.reserve) = (Point::new(4, 2), Vec::new(), 1);
        play.wait_until(2 * SECOND, |play| play.game().battle.reserve == 0);
        assert_eq!(play.game().battle.enemies[0].tank.centre.y, 18);
    }
}

#[test]
fn every_corner_can_be_driven_to_without_breaking_a_wall() {
    for level in 1..=10 {
        let battle = Game::start(1, 1, level).game().battle.clone();
        let (mut reached, mut to_try) = (Grid::default(), vec![battle.player.centre]);
        while let Some(centre) = to_try.pop() {
            if !reached.has(centre) && (Tank { centre, ..battle.player }).fits(&battle.walls, &[]) {
                reached.set(centre, true);
                to_try.extend(Direction::ALL.map(|way| centre + way));
            }
        }
        assert!(CORNERS.iter().all(|&corner| reached.has(corner)), "level {level}");
    }
}
