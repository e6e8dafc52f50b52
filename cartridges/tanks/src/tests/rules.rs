//! A test for each rule, and a picture of each state that can be seen.

use super::*;
use crate::battle::CORNERS;
use crate::enemy::Enemy;
use crate::tank::Shot;
use insta::assert_snapshot;

/// A level 1 game with no walls, the player at (4, 10), and only these hunters.
fn against(hunters: &[(i32, i32)]) -> Game {
    against_in(CLASSIC, hunters)
}

fn against_in(variant: u32, hunters: &[(i32, i32)]) -> Game {
    let mut play = Game::start(1, variant, 1);
    let battle = &mut play.game_mut().battle;
    battle.walls = Grid::default();
    battle.enemies = hunters.iter().map(|&at| Enemy::new(Kind::Hunter, at.into(), 1, 0)).collect();
    play
}

fn add_enemy_shot(play: &mut Game, at: (i32, i32), heading: Direction) {
    let shot =
        Shot { at: at.into(), heading, hostile: true, by_partner: false, pace: 8, moves_at: 8 };
    play.game_mut().battle.shots.push(shot);
}

#[test]
fn the_player_has_a_solid_back_and_three_enemies_stand_in_corners() {
    let play = Game::start(1, 1, 1);
    assert_eq!(play.screen().rows()[9..12], ["....#.....", "...###....", "...###...."]);
    let enemies = &play.game().battle.enemies;
    assert_eq!(enemies.iter().filter(|enemy| CORNERS.contains(&enemy.tank.centre)).count(), 3);
    assert_snapshot!("fighting", play);
}

#[test]
fn waves_grow_from_three_enemies_to_six() {
    let size = |level| {
        let battle = Game::start(1, 1, level).game().battle.clone();
        battle.enemies.len() as u32 + battle.reserve
    };
    assert_eq!([1, 2, 3, 4, 10].map(size), [3, 4, 5, 6, 6]);
}

#[test]
fn an_arrow_turns_and_then_drives() {
    let mut play = against(&[(1, 1)]);
    assert_eq!(play.tap(Right).screen().rows()[9..12], ["...##.....", "...###....", "...##....."]);
    assert_eq!(play.tap(Right).screen().rows()[9..12], ["....##....", "....###...", "....##...."]);
    assert_eq!(play.take_sounds(), [Sound::Turn, Sound::Move]);
}

#[test]
fn a_held_arrow_drives_ten_cells_a_second() {
    // One cell on the press, one on the first repeat at tick 10, then one every 6 ticks.
    assert_eq!(against(&[(1, 1)]).play("hold up 34").game().battle.player.centre.y, 10 - 6);
}

#[test]
fn edges_walls_and_enemies_stop_a_tank() {
    let mut play = against(&[(4, 5)]);
    play.game_mut().battle.walls.set((3, 14), true);
    for (arrow, stop) in [("up", (4, 8)), ("down", (4, 12)), ("right", (8, 12))] {
        play.play(&format!("tap {arrow}\n").repeat(9));
        assert_eq!(play.game().battle.player.centre, stop.into());
    }
}

#[test]
fn a_shot_destroys_an_enemy_and_scores() {
    let mut play = against(&[(5, 2), (1, 18)]);
    assert_eq!(play.tap(Action).screen().rows()[8], "....#.....");
    assert_eq!((play.wait(14).game().battle.enemies.len(), play.score()), (1, 10));
    assert_eq!(play.take_sounds(), [Sound::Shoot]);
    assert_eq!(play.take_notes(), [196, 131, 156, 98, 65]);
}

#[test]
fn only_two_of_the_players_shots_fly_at_once() {
    let mut play = against(&[(1, 1)]);
    assert_eq!(play.play(&"tap action\nwait 2\n".repeat(4)).game().battle.shots.len(), 2);
}

#[test]
fn a_shot_breaks_one_brick_of_a_wall() {
    let mut play = against(&[(1, 18)]);
    play.game_mut().battle.walls = Grid::from_picture("...###....\n...###....");
    assert_eq!(play.tap(Action).wait(30).screen().rows()[..2], ["...###....", "...#.#...."]);
}

#[test]
fn shots_cancel_each_other_from_any_distance() {
    for row in 0..=8 {
        let mut play = against(&[(1, 18)]);
        add_enemy_shot(&mut play, (4, row), Direction::Down);
        assert_eq!(play.tap(Action).wait(16).game().battle.shots, []);
        assert_eq!(play.state(), Fighting);
    }
}

#[test]
fn enemies_do_not_hurt_each_other() {
    let mut play = against(&[(1, 5)]);
    add_enemy_shot(&mut play, (1, 2), Direction::Down);
    let battle = &play.wait(30).game().battle;
    assert_eq!((battle.enemies.len(), battle.shots.len()), (1, 0));
}

#[test]
fn driving_into_a_shot_is_a_hit() {
    let mut play = against(&[(1, 1)]);
    add_enemy_shot(&mut play, (4, 8), Direction::Left);
    assert_eq!(play.tap(Up).state(), Hit);
}

#[test]
fn a_hit_costs_a_life_and_sends_everyone_back() {
    let mut play = Game::start(1, 1, 1);
    play.tap(Up).wait_until(20 * SECOND, |play| play.state() == Hit);
    assert_eq!(play.game().lives.left(), 3);
    assert_snapshot!("hit", play);
    play.wait_until(SECOND, |play| play.state() == Fighting);
    let battle = &play.game().battle;
    assert_eq!((battle.player.centre, battle.enemies.len()), (Point::new(4, 10), 3));
    assert!(battle.enemies.iter().all(|enemy| CORNERS.contains(&enemy.tank.centre)));
}

#[test]
fn there_is_nowhere_to_hide_from_a_hunter_or_the_boss() {
    for level in 1..=4 {
        for hideout in CORNERS {
            let mut hunt = Game::start(1, 1, level);
            hunt.game_mut().battle.enemies.retain(|enemy| enemy.tank.centre != hideout);
            let mut boss = boss_fight(1, level);
            boss.game_mut().battle.enemies[0].tank.centre = Point::new(5, 9);
            for mut play in [hunt, boss] {
                play.game_mut().battle.player.centre = hideout;
                play.wait_until(30 * SECOND, |play| play.state() == Hit);
            }
        }
    }
}

#[test]
fn the_fourth_hit_loses() {
    let mut play = Game::start(1, 1, 1);
    assert_eq!(play.wait(90 * SECOND).ending(), Some(brick_sdk::Ending::Lost));
    assert_snapshot!("game_over", play);
}

#[test]
fn clearing_a_wave_raises_the_level_and_changes_the_walls() {
    let mut play = against(&[(4, 2)]);
    play.tap(Action).wait_until(SECOND, |play| play.state() == Cleared);
    assert_eq!(play.level().get(), 2);
    assert_snapshot!("cleared", play);
    assert_eq!(play.wait(SECOND).state(), Fighting);
    assert_ne!(play.game().battle.walls, Game::start(1, 1, 1).game().battle.walls);
    assert_ne!(play.game().battle.walls, Grid::default());
}

#[test]
fn a_boss_closes_the_third_wave() {
    let mut play = boss_fight(1, 1);
    assert_eq!((play.game().battle.boss_armour(), play.level().get()), (Some(5), 3));
    assert_snapshot!("boss", play);
    let boss = &mut play.game_mut().battle.enemies[0];
    (boss.tank.centre.x, boss.armour) = (4, 1);
    play.tap(Action).wait_until(SECOND, |play| play.state() == Cleared);
    assert_eq!((play.score(), play.level().get()), (300, 4));
}

#[test]
fn a_boss_that_is_hit_blinks_and_shrugs_off_the_next_shot() {
    let mut play = boss_fight(1, 1);
    play.game_mut().battle.enemies[0].tank.centre.x = 4;
    play.tap(Action).wait(4).tap(Action).wait(30);
    assert_eq!(play.screen().caption(), "Boss armour: 4");
    assert_eq!(play.screen().rows()[2], "...ooo....");
}

#[test]
fn enemies_go_on_reloading_faster_past_level_10() {
    let reload = |waves| Wave::new(Level::LAST, waves).reload();
    assert_eq!([0, 1, 10, 99].map(reload), [90, 84, 30, 30]);
}

fn shells(play: &Game, player: u32) -> u32 {
    play.game().battle.magazines.unwrap()[player].shells
}

#[test]
fn in_campaign_four_shells_run_out_and_one_comes_back_in_two_seconds() {
    let mut play = against_in(CAMPAIGN, &[(1, 18)]);
    play.game_mut().battle.enemies[0].acts_at = u32::MAX;
    play.play(&"tap action\nwait 20\n".repeat(5));
    assert_eq!(play.take_sounds()[3..], [Sound::Shoot, Sound::Refuse]);
    assert!(play.screen().stats().eq([("SHELLS", "0")]));
    assert_eq!(play.wait_until(999, |play| shells(play, 1) == 1), 2 * SECOND - 40);
    assert_eq!(shells(play.wait(20 * SECOND), 1), 4);
}

#[test]
fn in_campaign_a_hit_gives_the_shell_back() {
    let mut play = against_in(CAMPAIGN, &[(4, 2), (1, 18)]);
    assert_eq!(shells(play.tap(Action), 1), 3);
    assert_eq!(shells(play.wait(14), 1), 4);
}

#[test]
fn together_each_player_has_a_tank_shells_and_a_score() {
    assert_snapshot!("together", Game::start(1, TOGETHER, 1));
    let mut play = against_in(TOGETHER, &[(7, 2), (1, 18)]);
    play.player(2).tap(Up).tap(Action);
    assert_eq!([shells(&play, 1), shells(&play, 2)], [4, 3]);
    let battle = &play.wait(14).game().battle;
    assert_eq!([battle.player.centre.y, battle.partner.unwrap().centre.y], [10, 9]);
    assert_eq!([play.score_of(1), play.score_of(2)], [0, 10]);
}

#[test]
fn together_the_players_cannot_hurt_each_other() {
    let mut play = against_in(TOGETHER, &[(1, 1)]);
    play.tap(Right).tap(Action).wait(20);
    assert_eq!((play.state(), play.game().battle.shots.len()), (Fighting, 0));
}

#[test]
fn together_an_enemy_hunts_the_nearer_player_and_a_hit_costs_a_shared_life() {
    for (corner, prey) in [((1, 1), (2, 10)), ((8, 1), (7, 10))] {
        let mut play = against_in(TOGETHER, &[corner]);
        play.wait_until(20 * SECOND, |play| play.state() == Hit);
        assert_eq!((play.game().battle.wreck(), play.game().lives.left()), (prey.into(), 3));
    }
}
