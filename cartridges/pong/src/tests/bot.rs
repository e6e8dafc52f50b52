//! A player who watches the ball for a few rows, and taps the paddle to where it should land.

use super::*;
use brick_sdk::testing::{Hands, Skill};

/// Seven taps a second.
const TICKS_A_TAP: u32 = 8;

fn player() -> impl FnMut(&Screen, &mut Hands) {
    let (mut seen, mut paddle, mut taps_at) = (Vec::<Point>::new(), WIDTH / 2, 0);
    move |screen, hands| {
        let Some(ball) = Point::all().find(|&at| screen.get(at) == Cell::ON) else { return };
        if seen.last().is_some_and(|last| last.y > ball.y) {
            seen.clear();
        }
        if seen.last() != Some(&ball) {
            seen.push(ball);
        }
        let goal = landing(&seen).unwrap_or(WIDTH / 2);
        let way = (goal.clamp(1, WIDTH - 2) - paddle).signum();
        if way != 0 && hands.now() >= taps_at {
            hands.tap(if way < 0 { Left } else { Right });
            paddle += way;
            taps_at = hands.now() + TICKS_A_TAP;
        }
    }
}

/// The column in which a ball that was seen in these places comes down, judged by its angle.
fn landing(seen: &[Point]) -> Option<i32> {
    let &[first, _, _, .., last] = seen else { return None };
    let mut steps = seen.windows(2).map(|pair| pair[1].x - pair[0].x).filter(|&step| step != 0);
    let across = steps.clone().count() as i32 * steps.next_back().unwrap_or(0);
    let x = last.x + across * (HEIGHT - 2 - last.y) / (last.y - first.y);
    let unfolded = x.rem_euclid(2 * WIDTH - 2);
    Some(unfolded.min(2 * WIDTH - 2 - unfolded))
}

#[test]
fn it_rewards_skill() {
    Skill::measure::<Pong, _>(150 * SECOND, player).assert_is_rewarded();
}

#[test]
fn the_demo_is_a_game_of_the_bots() {
    Game::start(1, AGAINST_THE_CONSOLE, 4).bot(30 * SECOND, player()).assert_is_demo();
}
