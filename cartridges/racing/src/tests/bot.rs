//! A bot that judges the road's speed by eye, and steers with a person's uneven timing: each tap
//! lands 200 to 400 ms after what it saw.

use super::*;
use brick_sdk::testing::Skill;

/// The side to steer to, when the road will have come down by `lead` rows.
fn choose(obstacles: &Grid, car: i32, stride: i32, lead: i32) -> Option<Button> {
    let clear = |x: i32, rows: i32| CAR.at((x, CAR_ROW - rows)).all(|at| !obstacles.has(at));
    // The bot can't tell just when the next shift falls, so it allows for one more.
    let can_enter = |x: i32| (0..=7).contains(&x) && clear(x, lead) && clear(x, lead + 1);
    let run = |x: i32| (lead..CAR_ROW).take_while(|&rows| clear(x, rows)).count();
    let best = |side: i32| {
        let columns = (1..=2).map(|taps| car + side * stride * taps);
        columns.take_while(|&x| can_enter(x)).map(run).max().unwrap_or(0)
    };
    let (left, right) = (best(-1), best(1));
    (left.max(right) > run(car)).then_some(if left > right { Left } else { Right })
}

fn player(seed: u64, variant: u32) -> impl FnMut(&Screen, &mut Hands) {
    let stride = if variant == TUNNEL { 1 } else { 3 };
    let mut dice = Generator::new(seed);
    let (mut obstacles, mut shifted_at, mut ticks_a_row) = (Grid::default(), 0, 12);
    let mut plan: Option<(u32, Button)> = None;
    move |screen, hands| {
        let (now, mut seen, mut car) = (hands.now(), Grid::default(), None);
        for at in Point::all().filter(|&at| screen.get(at) != Cell::OFF) {
            if screen.get(at).tint() == Some(Tint::Blue) {
                car = car.or(Some(at.x - 1));
            } else {
                seen.set(at, true);
            }
        }
        if seen != obstacles {
            (obstacles, ticks_a_row, shifted_at) = (seen, (now - shifted_at).max(1), now);
        }
        if let Some(car) = car.filter(|_| plan.is_none() && !hands.are_busy()) {
            let side = choose(&obstacles, car, stride, (Hands::DELAY / ticks_a_row) as i32);
            plan = side.map(|side| (now + dice.below(13), side));
        }
        if let Some((_, side)) = plan.take_if(|(at, _)| *at <= now) {
            hands.tap(side);
        }
    }
}

fn play(seed: u64, variant: u32, level: u32, seconds: u32) -> Game {
    Game::start(seed, variant, level).played_by(player(seed, variant), seconds)
}

fn does_worse_at_level_10(variant: u32) {
    let games = |level| [0, 1, 2].map(|seed| play(seed, variant, level, 60));
    let crashes = |games: &[Game; 3]| games.each_ref().map(|play| 4 - play.game().lives.left());
    let (easy, hard) = (games(1), games(10));
    for (level, games) in [(1, &easy), (10, &hard)] {
        let scores = games.each_ref().map(Game::score);
        println!("variant {variant}, level {level}: {scores:?}, crashes {:?}", crashes(games));
    }
    assert!(easy.iter().all(|play| play.score() >= 25 && play.ending().is_none()));
    assert!(crashes(&hard).iter().sum::<u32>() > 2 * crashes(&easy).iter().sum::<u32>());
}

#[test]
fn on_two_lanes_the_bot_does_well_from_level_1_and_worse_at_level_10() {
    does_worse_at_level_10(TWO_LANES);
}

#[test]
fn on_three_lanes_the_bot_does_well_from_level_1_and_worse_at_level_10() {
    does_worse_at_level_10(THREE_LANES);
}

#[test]
fn in_the_tunnel_the_bot_does_well_from_level_1_and_worse_at_level_10() {
    does_worse_at_level_10(TUNNEL);
}

#[test]
fn the_demo_passes_fifteen_rivals_without_a_crash() {
    let demo = Game::tape(include_str!("../../demo.tape"));
    assert!(demo.score() >= 15);
    assert_eq!(demo.game().lives.left(), 4);
    assert!((20..=40).contains(&(demo.time() / SECOND)));
}

#[test]
fn the_demo_is_a_game_of_the_bots() {
    play(0, TWO_LANES, 5, 30).assert_is_demo();
}

#[test]
fn it_rewards_skill() {
    Skill::measure::<Racing, _>(200 * SECOND, || player(1, TWO_LANES)).assert_is_rewarded();
}
