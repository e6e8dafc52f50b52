//! The snake itself: its cells, and the turns that it has yet to take.

use brick_sdk::prelude::*;
use std::collections::VecDeque;

/// Enough for a U-turn and one more. A longer queue would steer long after the presses.
const MOST_TURNS: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Body {
    /// Head first.
    pub cells: VecDeque<Point>,
    pub heading: Direction,
    turns: VecDeque<Direction>,
}

impl Default for Body {
    fn default() -> Self {
        let cells = (12..16).map(|y| Point::new(4, y)).collect();
        Self { cells, heading: Direction::Up, turns: VecDeque::new() }
    }
}

impl Body {
    /// Keeps a turn for a later step, unless it is straight on or straight back by then.
    pub fn queue_turn(&mut self, way: Direction) -> bool {
        let last = self.turns.back().copied().unwrap_or(self.heading);
        let counts = way != last && way != last.opposite() && self.turns.len() < MOST_TURNS;
        self.turns.extend(counts.then_some(way));
        counts
    }

    /// Takes the next turn, and returns the place in front of the head.
    pub fn aim(&mut self) -> Point {
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        self.cells[0] + self.heading
    }

    pub fn covers(&self, at: Point) -> bool {
        self.cells.contains(&at)
    }

    /// Whether the head would bite the body there. The tail moves away in the same step.
    pub fn blocks(&self, at: Point) -> bool {
        self.covers(at) && self.cells.back() != Some(&at)
    }

    pub fn grow(&mut self, to: Point) {
        self.cells.push_front(to);
    }

    pub fn crawl(&mut self, to: Point) {
        self.grow(to);
        self.cells.pop_back();
    }

    pub fn draw(&self, screen: &mut Screen) {
        screen.paint(self.cells.iter().copied(), Cell::ON);
        screen.set(self.cells[0], Cell::ON.tinted(Tint::Red));
    }
}
