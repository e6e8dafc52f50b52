//! The snake itself: its cells, and the turns that it has yet to take.

use brick_sdk::prelude::*;
use std::collections::VecDeque;

/// Enough for a U-turn and one more. A longer queue would steer long after the presses.
const MOST_TURNS: usize = 3;
pub const FIRST_LENGTH: usize = 4;

#[derive(Clone, Serialize, Deserialize)]
pub struct Body {
    /// Head first.
    pub cells: VecDeque<Point>,
    pub heading: Direction,
    turns: VecDeque<Direction>,
    /// With two players, whether it has lost the round.
    #[serde(default)]
    pub is_beaten: bool,
}

impl Default for Body {
    fn default() -> Self {
        Self::new(Point::new(4, 12), Direction::Up)
    }
}

impl Body {
    /// A straight snake.
    pub fn new(head: Point, heading: Direction) -> Self {
        let mut cells = VecDeque::from([head]);
        for place in 1..FIRST_LENGTH {
            cells.push_back(cells[place - 1] - heading);
        }
        Self { cells, heading, turns: VecDeque::new(), is_beaten: false }
    }

    pub fn steer(&mut self, button: Button, cx: &mut Context) {
        if button.direction().is_some_and(|way| self.queue_turn(way)) {
            cx.sound(Sound::Turn);
        }
    }

    /// Keeps a turn for a later step, unless it is straight on or straight back by then.
    fn queue_turn(&mut self, way: Direction) -> bool {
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

    pub fn bites_itself(&self) -> bool {
        self.cells.iter().skip(1).any(|&at| at == self.cells[0])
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
