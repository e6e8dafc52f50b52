//! A bot that follows the ball's line by eye, and taps seven times a second at most.

use super::*;
use brick_sdk::Ending;
use brick_sdk::testing::{Hands, Skill};

/// Where to wait for a ball that was seen at these places, unless it is turning at a side.
fn landing(seen: &[Point], double: bool) -> Option<i32> {
    let &[.., first, second, ball] = seen else { return None };
    let rows = match ball.y - second.y {
        1 => HEIGHT - 2 - ball.y,
        -1 if double => ball.y - 1,
        _ => return Some(4),
    };
    let stride = ball.x - first.x;
    let x = (ball.x + stride * rows / 2).rem_euclid(2 * WIDTH);
    (1..WIDTH - 1).contains(&second.x).then_some(x.min(2 * WIDTH - 1 - x))
}

fn player(variant: u32) -> impl FnMut(&Screen, &mut Hands) {
    let (mut before, mut seen) = (Screen::default(), Vec::new());
    let (mut paddle, mut goal, mut taps_at) = (3, 4, 0);
    move |screen, hands| {
        if *screen != before {
            let is_lit = |screen: &Screen, at: Point| screen.get(at).to_char() == '#';
            let court = Point::all().filter(|at| (1..HEIGHT - 1).contains(&at.y));
            seen.extend(court.filter(|&at| is_lit(screen, at) && !is_lit(&before, at)));
            if screen.caption().contains("Action") && !before.caption().contains("Action") {
                hands.tap(Action);
            }
            before = screen.clone();
        }
        goal = landing(&seen, variant == DOUBLE).unwrap_or(goal);
        let side = (goal - paddle - 2).max(0).signum() + (goal - paddle - 1).min(0).signum();
        if side != 0 && (0..=WIDTH - PADDLE).contains(&(paddle + side)) && hands.now() >= taps_at {
            hands.tap(if side < 0 { Left } else { Right });
            (paddle, taps_at) = (paddle + side, hands.now() + 9);
        }
        // Taps are lost while there is no ball, so it looks again where the paddle is.
        if !hands.are_busy() {
            paddle =
                (0..WIDTH).find(|&x| screen.get((x, HEIGHT - 1)) != Cell::OFF).unwrap_or(paddle);
        }
    }
}

fn play(seed: u64, variant: u32, level: u32, seconds: u32) -> Game {
    Game::start(seed, variant, level).played_by(player(variant), seconds)
}

fn wins_at_level_1_and_loses_at_level_10(variant: u32) {
    let [easy, hard] = [1, 10].map(|level| play(1, variant, level, 900));
    for play in [&easy, &hard] {
        let (Breakout { walls_cleared, lives, .. }, seconds) = (play.game(), play.time() / SECOND);
        println!(
            "variant {variant}: {walls_cleared} walls, {} balls left, {seconds} s",
            lives.left()
        );
    }
    assert_eq!([easy.ending(), hard.ending()], [Some(Ending::Won), Some(Ending::Lost)]);
}

#[test]
fn the_bot_wins_classic_at_level_1_and_loses_at_level_10() {
    wins_at_level_1_and_loses_at_level_10(CLASSIC);
}

#[test]
fn the_bot_wins_double_at_level_1_and_loses_at_level_10() {
    wins_at_level_1_and_loses_at_level_10(DOUBLE);
}

#[test]
fn the_demo_breaks_ten_bricks_without_a_miss() {
    let demo = Game::tape(include_str!("../../demo.tape"));
    assert!(demo.score() >= 10 * demo.start_level().get());
    assert_eq!(demo.game().lives.left(), 4);
}

#[test]
fn the_demo_is_a_game_of_the_bots() {
    play(18, CLASSIC, 5, 30).assert_is_demo();
}

#[test]
fn it_rewards_skill() {
    Skill::measure::<Breakout, _>(210 * SECOND, || player(ARCADE)).assert_is_rewarded();
}

#[test]
fn in_arcade_six_games_of_the_same_player_have_six_scores() {
    let scores = (0..6).map(|seed| play(seed, ARCADE, 4, 60).score());
    assert_eq!(scores.collect::<std::collections::BTreeSet<_>>().len(), 6);
}
