//! A bot that holds the trigger and makes for the lowest brick, at five taps a second.

use super::*;
use brick_sdk::testing::{Skill, gunner};

fn choose(screen: &Screen) -> Option<Button> {
    let lit = Point::all().filter(|&at| matches!(screen.get(at).to_char(), '#' | 'o'));
    let gun = lit.clone().find(|at| at.y == GUN_ROW)?.x;
    let goal = lit.filter(|at| at.y < GUN_ROW).max_by_key(|at| (at.y, -(at.x - gun).abs()))?.x;
    (goal != gun).then_some(if goal < gun { Left } else { Right })
}

fn play(seed: u64, level: u32, seconds: u32) -> Game {
    Game::start(seed, 1, level).played_by(gunner(choose), seconds)
}

#[test]
fn the_bot_gets_far_from_level_1_and_less_far_from_level_10() {
    let [easy, hard] = [1, 10].map(|level| {
        let play = play(1, level, 900);
        println!("level {level}: {} points in {} s", play.score(), play.time() / SECOND);
        play
    });
    assert!(easy.level() == Level::LAST && easy.ending().is_some());
    assert!(3 * hard.score() < 2 * easy.score());
}

#[test]
fn the_demo_scores_eighty_without_losing_a_gun() {
    let demo = Game::tape(include_str!("../../demo.tape"));
    assert!(demo.score() >= 80);
    assert_eq!(demo.game().lives.left(), 4);
}

#[test]
fn the_demo_is_a_game_of_the_bots() {
    play(5, 5, 30).assert_is_demo();
}

/// For Front row: it takes the nearest brick of the lowest row, with one hand on the arrows and
/// one on the trigger. It remembers the last column that it fired at, as the shot takes a while.
fn marksman() -> impl FnMut(&Screen, &mut Hands) {
    let mut fired = (0, 0);
    move |screen, hands| {
        let is_lit = |x, y| matches!(screen.get((x, y)).to_char(), '#' | 'o' | 'X');
        let Some(gun) = (0..WIDTH).find(|&x| is_lit(x, GUN_ROW)) else { return };
        if hands.are_busy() {
            return;
        }
        let is_new = |&x: &i32| x != fired.0 || hands.now() > fired.1;
        let bricks = (0..WIDTH).filter(|&x| (0..GUN_ROW).any(|y| is_lit(x, y))).filter(is_new);
        let Some(goal) = bricks.min_by_key(|x| (x - gun).abs()) else { return };
        if goal != gun {
            hands.tap(if goal < gun { Left } else { Right });
        }
        if (goal - gun).abs() <= 1 {
            hands.tap(Action);
            fired = (goal, hands.now() + 32);
        }
    }
}

#[test]
fn it_rewards_skill() {
    Skill::measure::<Shooter, _>(180 * SECOND, marksman).assert_is_rewarded();
}
