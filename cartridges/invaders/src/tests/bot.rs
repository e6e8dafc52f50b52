//! A bot that keeps firing, steps away from bombs, and otherwise stays under the lowest invader.
//! It looks again only when its last tap has landed.

use super::*;
use brick_sdk::testing::{Skill, gunner};

fn choose(screen: &Screen) -> Option<Button> {
    // Armour makes no difference to it.
    let look = |at: Point| match screen.get(at).to_char() {
        'X' => '#',
        mark => mark,
    };
    let cells = |mark| Point::all().filter(move |&at| look(at) == mark);
    let cannon = cells('#').find(|at| at.y == CANNON_ROW)?.x;
    let bombs: Vec<_> = cells('*').filter(|bomb| bomb.y > 8).collect();
    // An invader is two cells wide, and a shot is one.
    let is_pair = |at: &Point| look(*at + Direction::Right) == '#';
    let invaders = cells('#').filter(|at| (1..CANNON_ROW).contains(&at.y)).filter(is_pair);
    let prey = invaders.max_by_key(|at| (at.y, -(at.x - cannon).abs()))?.x.clamp(2, 7);
    let danger = |x: i32| bombs.iter().filter(|bomb| (bomb.x - x).abs() <= 1).count();
    let goal = (0..WIDTH).min_by_key(|&x| {
        let way: usize = (x.min(cannon)..=x.max(cannon)).map(danger).sum();
        (danger(x), way, (x - prey).abs())
    })?;
    (goal != cannon).then_some(if goal < cannon { Left } else { Right })
}

fn play(seed: u64, level: u32, seconds: u32) -> Game {
    Game::start(seed, 1, level).played_by(gunner(choose), seconds)
}

#[test]
fn the_bot_clears_several_waves_from_level_1_and_fewer_from_level_10() {
    let [easy, hard] = [1, 10].map(|level| {
        let games = [0, 1, 2].map(|seed| play(seed, level, 600));
        let waves = games.each_ref().map(|play| play.game().waves_cleared);
        println!(
            "level {level}: {waves:?} waves in {:?} s",
            games.map(|play| play.time() / SECOND)
        );
        waves
    });
    assert!(easy.iter().all(|&waves| waves >= 4));
    assert!(2 * hard.iter().sum::<u32>() < easy.iter().sum());
}

#[test]
fn the_demo_clears_a_wave_without_a_hit() {
    let demo = Game::tape(include_str!("../../demo.tape"));
    assert!(demo.game().waves_cleared >= 1);
    assert_eq!(demo.game().lives.left(), 4);
}

#[test]
fn the_demo_is_a_game_of_the_bots() {
    play(12, 4, 30).assert_is_demo();
}

#[test]
fn it_rewards_skill() {
    Skill::measure::<Invaders, _>(180 * SECOND, || gunner(choose)).assert_is_rewarded();
}
