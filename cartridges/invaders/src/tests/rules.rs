//! A test for each rule, and a picture of each state that can be seen.

use super::*;
use insta::assert_snapshot;

/// A level 1 game with an invader's left cell at each `#`. The muzzle is in column 4.
fn against(picture: &str) -> Game {
    let mut play = Game::start(1, 1, 1);
    play.game_mut().sky.formation.invaders = Grid::from_picture(picture).bricks().collect();
    play
}

fn with_bomb(x: i32, y: i32) -> Game {
    let mut play = against("#");
    play.game_mut().sky.bombs.push(Point::new(x, y));
    play
}

#[test]
fn higher_levels_bring_more_ranks() {
    assert_snapshot!("first_wave", Game::start(1, 1, 1));
    assert_snapshot!("level_10", Game::start(1, 1, 10).wait(50).tap(Action).wait(6));
}

#[test]
fn the_muzzle_reaches_both_edges() {
    let mut play = against("#");
    assert_eq!(play.play("hold left 20").screen().rows()[18..], ["#.........", "##........"]);
    assert_eq!(play.play("hold right 30").screen().rows()[18..], [".........#", "........##"]);
}

#[test]
fn the_formation_marches_to_the_edge_comes_down_and_turns() {
    let mut formation = Formation::new(Level::FIRST);
    let steps = [(); 5].map(|()| {
        formation.march();
        (formation.invaders[0].x, formation.invaders[0].y)
    });
    assert_eq!(steps, [(2, 2), (2, 3), (1, 3), (0, 3), (0, 4)]);
}

#[test]
fn it_marches_faster_at_each_stage_even_past_10_and_as_it_thins() {
    let mut formation = Formation::new(Level::FIRST);
    assert!((1..=22).map(|stage| formation.pace(stage)).is_sorted_by(|slow, fast| slow > fast));
    assert_eq!([1, 10].map(|stage| formation.pace(stage)), [45, 18]);
    formation.invaders.truncate(1);
    assert_eq!([1, 10].map(|stage| formation.pace(stage)), [15, 6]);
}

#[test]
fn a_shot_takes_the_first_invader_in_its_way_and_only_one_flies_at_a_time() {
    let mut play = against("....#.....\n...#......");
    play.tap(Action).wait(4).tap(Action).wait(36);
    assert_eq!(play.screen().rows()[..2], ["....##....", ".........."]);
    assert_eq!((play.score(), play.take_sounds()), (1, vec![Sound::Shoot]));
    assert_eq!(play.take_notes(), [1319, 932, 698, 494]);
}

#[test]
fn a_held_button_fires_again() {
    let mut play = against("#");
    let sounds = play.play("hold action 50").take_sounds();
    assert_eq!(sounds, [Sound::Shoot; 2]);
}

#[test]
fn a_shot_and_a_bomb_cancel_each_other_from_any_distance() {
    for y in 8..=17 {
        let mut play = with_bomb(4, y);
        let sky = &play.tap(Action).wait(20).game().sky;
        assert!(sky.shot.is_none() && sky.bombs.iter().all(|bomb| bomb.x != 4), "row {y}");
    }
}

#[test]
fn bombs_shots_and_invaders_wear_the_shields_away() {
    let mut play = with_bomb(1, 14);
    play.tap(Left).tap(Left).tap(Action).wait(10);
    assert_eq!(play.screen().rows()[15..17], ["..+....++.", ".+.....++."]);
    play.game_mut().sky.formation.invaders = vec![Point::new(6, 15)];
    assert_eq!(play.wait(50).game().sky.shields.len(), 4);
}

#[test]
fn a_bomb_on_the_muzzle_or_a_wing_costs_a_life_and_one_beside_it_does_not() {
    let states = [2, 3, 4, 5, 6].map(|x| with_bomb(x, 17).wait(30).state());
    assert_eq!(states, [Defending, Hit, Hit, Hit, Defending]);
    let mut play = with_bomb(6, 19);
    assert_snapshot!("hit", play.tap(Right));
    assert_eq!((play.wait(54).state(), play.game().lives.left()), (Defending, 3));
    assert_eq!(play.game().sky.bombs, []);
}

#[test]
fn a_landing_costs_a_life_and_the_invaders_start_again_from_the_top() {
    let mut play = against("#");
    play.game_mut().sky.formation.invaders = vec![Point::new(8, 17)];
    assert_eq!(play.wait(SECOND).screen().caption(), "They have landed");
    assert_eq!(play.wait(54).screen().rows()[2], "........##");
    assert_eq!(play.game().lives.left(), 3);
}

#[test]
fn the_saucer_comes_after_ten_seconds_and_is_worth_five_invaders() {
    let mut play = Game::start(1, 1, 1);
    play.game_mut().sky.cannon = -5;
    assert_eq!(play.wait_until(999, |play| play.screen().rows()[0] == ".........#"), 600);
    let sky = &mut play.wait(30).game_mut().sky;
    sky.shot = Some(Point::new(8, 1));
    assert_eq!((play.wait(2).score(), play.game().sky.saucer), (5, None));
}

#[test]
fn the_last_invader_ends_the_wave_and_the_next_is_a_level_higher_with_whole_shields() {
    let mut play = against("");
    let sky = &mut play.game_mut().sky;
    (sky.formation.invaders, sky.shields) = (vec![Point::new(4, 14)], Vec::new());
    assert_eq!(play.tap(Action).wait(40).screen().caption(), "Wave 1 cleared");
    let sky = &play.wait(SECOND).game().sky;
    assert_eq!((sky.formation.invaders.len(), sky.shields.len()), (9, 8));
    assert_eq!(play.level().get(), 2);
}

#[test]
fn a_player_who_does_nothing_loses() {
    assert_eq!(Game::start(1, 1, 1).wait(300 * SECOND).ending(), Some(brick_sdk::Ending::Lost));
}

#[test]
fn in_arcade_a_newcomer_has_eight_seconds_without_a_bomb_and_one_after_a_hit() {
    assert_snapshot!("arcade", Game::start(1, ARCADE, 1));
    let is_bombed = |play: &Game| !play.game().sky.bombs.is_empty();
    for seed in 0..8 {
        let mut play = Game::start(seed, ARCADE, 1);
        assert!(play.wait_until(30 * SECOND, is_bombed) >= 8 * SECOND);
        play.wait_until(30 * SECOND, |play| play.state() == Hit);
        play.wait_until(SECOND, |play| play.state() == Defending);
        assert!((SECOND..8 * SECOND).contains(&play.wait_until(30 * SECOND, is_bombed)));
    }
}

#[test]
fn in_arcade_hits_in_a_row_score_up_to_five_times_and_a_miss_starts_again() {
    let mut play = Game::start(1, ARCADE, 1);
    play.game_mut().sky.arcade.as_mut().unwrap().armour.clear();
    let mut shoot_at = |target| {
        let before = play.score();
        play.game_mut().sky.formation.invaders = vec![Point::new(8, 2), target];
        play.tap(Action).wait_until(SECOND, |play| play.game().sky.shot.is_none());
        play.score() - before
    };
    let (near, wide) = (Point::new(4, 16), Point::new(0, 2));
    assert_eq!([near; 6].map(&mut shoot_at), [1, 2, 3, 4, 5, 5]);
    assert_eq!([wide, near].map(shoot_at), [0, 1]);
}

#[test]
fn in_arcade_armour_takes_two_hits_with_no_miss_between() {
    let mut play = Game::start(1, ARCADE, 1);
    let shoot_at = |x| {
        play.game_mut().sky.formation.invaders = vec![Point::new(x, 14), Point::new(7, 2)];
        play.tap(Action).wait_until(SECOND, |play| play.game().sky.shot.is_none());
        play.screen().rows()[14].clone()
    };
    assert_eq!(
        [4, 0, 4, 4].map(shoot_at),
        ["....##....", "XX........", "....##....", ".........."]
    );
}

#[test]
fn in_arcade_a_lost_life_brings_the_whole_formation_back() {
    let mut play = Game::start(1, ARCADE, 1);
    let whole = play.screen().rows();
    play.game_mut().sky.formation.invaders = vec![Point::new(8, 17)];
    assert_eq!(play.wait(SECOND + 54).screen().rows()[..8], whole[..8]);
}

#[test]
fn in_arcade_a_miss_with_no_streak_brings_them_down_a_row_but_not_in_the_truce() {
    let row_after_a_miss = |ticks| {
        let mut play = Game::start(1, ARCADE, 1);
        play.wait(ticks).game_mut().sky.formation.invaders = vec![Point::new(4, 5)];
        play.game_mut().sky.shot = Some(Point::new(0, 0));
        play.wait(2).game().sky.formation.invaders[0].y
    };
    assert_eq!([0, 8 * SECOND].map(row_after_a_miss), [5, 6]);
}
