//! What lies between the banks: how it is laid out, how it moves, and where it kills.

use crate::lane::{Ground, Lane};
use brick_sdk::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Peril {
    Water,
    Edge,
    Car,
}

impl Peril {
    pub fn epitaph(self) -> &'static str {
        match self {
            Self::Water => "The frog fell in the water.",
            Self::Edge => "The frog was carried away.",
            Self::Car => "The frog was run over.",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Course {
    /// From the top.
    pub lanes: [Lane; HEIGHT as usize],
}

impl Course {
    /// Eighteen lanes of logs that drift to the right as one.
    ///
    /// Logs that don't touch never will, so they are laid along a route. It leads upstream, which
    /// wins back some of the drift.
    pub fn river(level: Level, dice: &mut impl Random) -> Self {
        let water = Lane::new(Ground::Water, Direction::Right, level.pace(75, 30));
        let mut course = Self::default();
        let mut entry = dice.random(0..WIDTH);
        for (y, lane) in (1..HEIGHT - 1).zip(&mut course.lanes[1..]).rev() {
            let length = level.pace(4, 3) as i32 + dice.random(0..3);
            let upstream = if y % 2 == 0 { dice.random(1..3) } else { 0 };
            let exit = entry - upstream;
            *lane = water.with_logs(exit - dice.random(0..length - upstream), length);
            entry = exit;
        }
        course
    }

    /// A road, a bank to rest on, and a river. `stage` is the level, but goes on past 10.
    ///
    /// Neighbouring lanes flow opposite ways, so every log and gap soon meets one in the next.
    pub fn road_and_river(stage: u32, dice: &mut impl Random) -> Self {
        let level = Level::new(stage);
        let quickest = level.pace(48, 21).saturating_sub(stage.saturating_sub(10)).max(10);
        let mut course = Self::default();
        // The two bottom rows are both bank, so a spare hop after a crossing does no harm.
        for y in (1..=8).chain(11..=17) {
            let flow = if y % 2 == 0 { Direction::Right } else { Direction::Left };
            let beat = quickest + quickest * dice.below(4) / 4;
            let left = dice.random(0..WIDTH);
            course.lanes[y] = if y <= 8 {
                let length = level.pace(6, 3) as i32 + dice.random(0..2);
                Lane::new(Ground::Water, flow, beat).with_logs(left, length)
            } else {
                let road = Lane::new(Ground::Road, flow, beat);
                if dice.chance(level.get(), 12) {
                    road.with(left, 2).with(left + 5, 2)
                } else {
                    road.with(left, dice.random(2..4))
                }
            };
        }
        course
    }

    /// The beat of each lane that moves.
    pub fn beats(&self) -> impl Iterator<Item = u32> {
        self.lanes.iter().filter(|lane| lane.ground != Ground::Bank).map(|lane| lane.beat)
    }

    /// Moves the lanes whose beat is `due`.
    pub fn shift(&mut self, due: impl Fn(u32) -> bool) {
        let moves = |lane: &&mut Lane| lane.ground != Ground::Bank && due(lane.beat);
        self.lanes.iter_mut().filter(moves).for_each(Lane::shift);
    }

    /// Where that shift takes a frog.
    pub fn carry(&self, frog: Point, due: impl Fn(u32) -> bool) -> Point {
        let lane = &self.lanes[frog.y as usize];
        if lane.ground == Ground::Water && due(lane.beat) { frog + lane.flow } else { frog }
    }

    /// What kills a frog that is here.
    pub fn peril(&self, frog: Point) -> Option<Peril> {
        if !frog.on_field() {
            return Some(Peril::Edge);
        }
        let lane = &self.lanes[frog.y as usize];
        match (lane.ground, lane.bricks[frog.x as usize]) {
            (Ground::Water, false) => Some(Peril::Water),
            (Ground::Road, true) => Some(Peril::Car),
            _ => None,
        }
    }

    pub fn draw(&self, screen: &mut Screen) {
        for at in Point::all() {
            screen.set(at, self.lanes[at.y as usize].cell(at.x));
        }
    }
}
