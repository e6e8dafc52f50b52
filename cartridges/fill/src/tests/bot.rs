//! A bot that fills the lowest row, nearest gap first, at five taps a second at most.

use super::*;
use brick_sdk::testing::{Hands, Skill};

fn choose(screen: &Screen) -> Option<Button> {
    let lit = |x, y| screen.get((x, y)).to_char() == '#';
    let gun = (0..WIDTH).find(|&x| lit(x, GUN_ROW))?;
    let lowest = (0..GUN_ROW).rfind(|&y| (0..WIDTH).any(|x| lit(x, y)))?;
    let gap = (0..WIDTH).filter(|&x| !lit(x, lowest)).min_by_key(|x| (x - gun).abs())?;
    Some([Left, Action, Right][((gap - gun).signum() + 1) as usize])
}

fn player() -> impl FnMut(&Screen, &mut Hands) {
    let mut looks_at = 0;
    move |screen, hands| {
        if hands.now() >= looks_at
            && let Some(button) = choose(screen)
        {
            hands.tap(button);
            // After a shot it watches the brick land and the row go.
            looks_at = hands.now() + if button == Action { 27 } else { 12 };
        }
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
        assert!(easy.0 >= 35 && easy.1 == 4);
        assert!(hard.0 < easy.0 && hard.1 <= 2);
    }
}

#[test]
fn the_demo_clears_ten_rows_without_a_crash() {
    let demo = Game::tape(include_str!("../../demo.tape"));
    assert!(demo.score() >= 10);
    assert_eq!(demo.game().lives.left(), 4);
}

#[test]
fn the_demo_is_a_game_of_the_bots() {
    play(1, 6, 30).assert_is_demo();
}

#[test]
fn it_rewards_skill() {
    Skill::measure::<Fill, _>(120 * SECOND, player).assert_is_rewarded();
}
