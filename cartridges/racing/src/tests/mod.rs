//! Racing's tests: the rules, the fairness of every road, and a bot.

mod bot;
mod rules;

use crate::*;
use brick_sdk::Generator;
use brick_sdk::testing::{Hands, Play, mash};
use std::collections::BTreeSet;

type Game = Play<Racing>;

const TWO_LANES: u32 = 1;
const THREE_LANES: u32 = 2;
const TUNNEL: u32 = 3;

#[test]
fn under_random_buttons_a_driving_car_is_whole_and_touches_nothing() {
    mash::<Racing>(10, |play| {
        let game = play.game();
        assert!(CAR.at((game.car, CAR_ROW)).all(Point::on_field));
        assert_eq!(crashes(&game.road, game.car), play.state() != Driving);
        assert!(play.state() == Crashed || game.lives.are_gone() == (play.state() == GameOver));
        assert_eq!(play.level(), play.start_level().plus(play.score() / 5));
    });
}

#[test]
fn every_road_has_a_way_through_for_five_taps_a_second() {
    for variant in [TWO_LANES, THREE_LANES, TUNNEL] {
        for stage in (1..=10).chain([12, 18, 99]) {
            let (mut road, mut dice) = (Road::new(variant), Generator::new(stage.into()));
            let rows_a_tap = Hands::DELAY.div_ceil(pace(Level::new(stage), false));
            let mut cars = BTreeSet::from([road.start()]);
            for row in 1..=1000u32 {
                if row.is_multiple_of(rows_a_tap) {
                    let turns = cars.iter().flat_map(|&x| [road.beside(x, -1), road.beside(x, 1)]);
                    let turns: Vec<_> = turns.flatten().filter(|&x| !crashes(&road, x)).collect();
                    cars.extend(turns);
                }
                road.shift(stage, &mut dice);
                cars.retain(|&x| !crashes(&road, x));
                assert!(!cars.is_empty(), "variant {variant}, stage {stage}, row {row}");
            }
        }
    }
}
