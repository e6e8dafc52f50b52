//! What the cartridge remembers between games, and the chart of levels that shows it.

use crate::levels;
use brick_sdk::prelude::*;
use std::collections::BTreeMap;

/// The chart has a cell for each level, ten to a row, from this row down.
const CHART_TOP: i32 = 9;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The fewest moves, for each level that has been solved.
    pub best: BTreeMap<u32, u32>,
}

impl Progress {
    pub fn note(&mut self, level: u32, moves: u32) {
        let best = self.best.entry(level).or_insert(moves);
        *best = moves.min(*best);
    }

    pub fn draw_chart(&self, screen: &mut Screen) {
        for level in 1..=levels::COUNT {
            let cell = match self.best.get(&level) {
                Some(&moves) if moves <= levels::level(level).0 => Cell::glyph('*'),
                Some(_) => Cell::ON,
                None => Cell::DIM,
            };
            screen.set(place_on_chart(level), cell);
        }
    }
}

pub fn place_on_chart(level: u32) -> Point {
    let index = level as i32 - 1;
    Point::new(index % WIDTH, CHART_TOP + index / WIDTH)
}

pub fn level_on_chart(at: Point) -> Option<u32> {
    (1..=levels::COUNT).find(|&level| place_on_chart(level) == at)
}
