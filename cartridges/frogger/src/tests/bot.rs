//! A bot that learns each lane's pace by watching, thinks a few hops ahead, and hops three times a
//! second with a person's uneven timing.

use super::route::{drift, explore};
use super::*;
use crate::lane::{Ground, Lane};
use brick_sdk::testing::{Hands, Skill};
use brick_sdk::{Generator, Look};

const PAUSE: u32 = 20;
const HOPS_AHEAD: u32 = 6;

#[derive(Default)]
struct Eyes {
    course: Course,
    shifted_at: [Option<u32>; HEIGHT as usize],
}

impl Eyes {
    /// The frog, once the pace of every lane is known.
    fn watch(&mut self, screen: &Screen, now: u32) -> Option<Point> {
        let frog = Point::all().find(|&at| screen.get(at).look() == Look::Blink);
        if frog.is_none() {
            *self = Self::default();
            return None;
        }
        for (y, row) in screen.field().rows().iter().enumerate() {
            let looks = row.map(Cell::look);
            let ground = match (looks.contains(&Look::Dim), looks.contains(&Look::Off)) {
                (true, _) => Ground::Road,
                (_, true) => Ground::Water,
                _ => Ground::Bank,
            };
            let bricks =
                looks.map(|look| look == Look::On || look == Look::Blink && ground != Ground::Road);
            let lane = &mut self.course.lanes[y];
            if ground == Ground::Bank || lane.bricks == bricks {
                continue;
            }
            let old = *lane;
            let flow = [Direction::Left, Direction::Right].into_iter().find(|&flow| {
                let mut guess = old;
                guess.flow = flow;
                guess.shift();
                guess.bricks == bricks
            });
            let beat = flow.and(self.shifted_at[y]).map_or(0, |then| now - then);
            self.shifted_at[y] = flow.map(|_| now);
            *lane = Lane { ground, bricks, flow: flow.unwrap_or_default(), beat };
        }
        let mut lanes = self.course.lanes.iter().filter(|lane| lane.ground != Ground::Bank);
        // A whole number of beats has passed at each shift; anything else was misread.
        let sure = lanes.all(|lane| lane.beat > 0)
            && (self.course.lanes.iter().zip(self.shifted_at))
                .all(|(lane, at)| at.is_none_or(|at| at.is_multiple_of(lane.beat)));
        frog.filter(|_| sure)
    }

    fn choose(&self, frog: Point, now: u32) -> Option<Direction> {
        let (mut course, mut frogs) = (self.course.clone(), vec![(frog, Vec::new())]);
        drift(&mut course, &mut frogs, now, Hands::DELAY);
        let ends = explore(course, frogs.first()?.0, now + Hands::DELAY, PAUSE, HOPS_AHEAD);
        ends.into_iter().min_by_key(|(at, _)| if at.y == 0 { 0 } else { 2 * at.y + at.x })?.1[0]
    }
}

fn player(seed: u64) -> impl FnMut(&Screen, &mut Hands) {
    let (mut eyes, mut dice) = (Eyes::default(), Generator::new(seed));
    let mut plan: Option<(u32, Direction)> = None;
    move |screen, hands| {
        let now = hands.now();
        if let Some(frog) = eyes.watch(screen, now).filter(|_| now.is_multiple_of(PAUSE)) {
            plan = eyes.choose(frog, now).map(|way| (now + dice.below(3), way));
        }
        if let Some((_, way)) = plan.take_if(|(at, _)| *at <= now) {
            hands.tap(way.into());
        }
    }
}

fn play(seed: u64, variant: u32, level: u32, seconds: u32) -> Game {
    Game::start(seed, variant, level).played_by(player(seed), seconds)
}

#[test]
fn the_bot_wins_the_river_at_level_1_and_less_often_at_level_10() {
    let wins = |level| (0..10).filter(|&s| play(s, RIVER, level, 60).state() == Reached).count();
    let (easy, hard) = (wins(1), wins(10));
    println!("wins of 10: {easy} at level 1, {hard} at level 10");
    assert!(easy == 10 && hard < easy);
}

#[test]
fn in_endless_the_bot_does_well_from_level_1_and_loses_more_frogs_from_level_10() {
    let minute = |level| {
        let games = [0, 1, 2, 3, 4, 5].map(|seed| play(seed, ENDLESS, level, 60));
        let crossings = games.each_ref().map(|play| play.game().crossings);
        let deaths: u32 = games.iter().map(|play| 4 - play.game().lives.left()).sum();
        println!("from level {level}: crossings {crossings:?}, {deaths} deaths");
        (crossings, deaths)
    };
    let ((crossings, easy), (_, hard)) = (minute(1), minute(10));
    assert!(crossings.iter().all(|&crossings| crossings >= 3));
    assert!(hard > 2 * easy);
}

#[test]
fn the_demo_crosses_twice_without_losing_a_frog() {
    let demo = Game::tape(include_str!("../../demo.tape"));
    assert!(demo.game().crossings >= 2);
    assert_eq!(demo.game().lives.left(), 4);
    assert!((20..=40).contains(&(demo.time() / SECOND)));
}

#[test]
fn the_demo_is_a_game_of_the_bots() {
    play(1, ENDLESS, 2, 30).assert_is_demo();
}

#[test]
fn it_rewards_skill() {
    Skill::measure::<Frogger, _>(150 * SECOND, || player(1)).assert_is_rewarded();
}
