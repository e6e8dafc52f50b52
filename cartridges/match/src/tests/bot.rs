//! A bot that counts bricks. It takes 300 ms to read each pair, and taps five times a second.

use super::*;
use brick_sdk::testing::{Hands, Skill};
use std::ops::Range;

fn bricks(screen: &Screen, x: i32, rows: Range<i32>) -> usize {
    let cells = rows.flat_map(|y| [(x, y), (x + 1, y)]);
    cells.filter(|&at| screen.get(at).to_char() == '#').count()
}

fn player() -> impl FnMut(&Screen, &mut Hands) {
    let (mut last, mut looks_at) = (Action, 0);
    move |screen, hands| {
        if hands.now() < looks_at || hands.are_busy() {
            return;
        }
        let falling = COLUMNS.map(|x| bricks(screen, x, 0..OWN_ROW));
        if falling.contains(&0) {
            return;
        }
        let wrong = (0..3).find(|&i| falling[i] != bricks(screen, COLUMNS[i], OWN_ROW..HEIGHT));
        let button = wrong.map_or(Action, |i| [Left, Up, Right][i]);
        if button == Action {
            // So near the bottom, a drop might arrive late and hit the next three.
            if bricks(screen, COLUMNS[0], 0..12) > 0 {
                hands.tap(Action);
                looks_at = hands.now() + 30;
            }
        } else if button == last {
            hands.tap(button);
        } else {
            looks_at = hands.now() + 18;
        }
        last = button;
    }
}

fn play(seed: u64, level: u32, seconds: u32) -> Game {
    Game::start(seed, 1, level).played_by(player(), seconds)
}

#[test]
fn the_bot_does_well_from_level_1_and_worse_at_level_10() {
    for seed in 0..3 {
        let (easy, hard) = (play(seed, 1, 90), play(seed, 10, 90));
        let [easy, hard] = [easy, hard].map(|play| (play.score(), play.game().lives.left()));
        println!("score and lives: level 1 {easy:?}, level 10 {hard:?}");
        assert!(easy.0 >= 50 && easy.1 == 4);
        assert!(hard.0 < easy.0 && hard.1 <= 2);
    }
}

#[test]
fn the_demo_scores_fifteen_without_a_miss() {
    let demo = Game::tape(include_str!("../../demo.tape"));
    assert!(demo.score() >= 15);
    assert_eq!(demo.game().lives.left(), 4);
}

#[test]
fn the_demo_is_a_game_of_the_bots() {
    play(1, 3, 30).assert_is_demo();
}

#[test]
fn it_rewards_skill() {
    Skill::measure::<Match, _>(120 * SECOND, player).assert_is_rewarded();
}
