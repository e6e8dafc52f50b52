//! "3, 2, 1" before a game runs. No time passes in the game meanwhile.

use brick_sdk::parts::big_text;
use brick_sdk::{Cell, HEIGHT, Look, Point, SECOND, Screen};
use serde::{Deserialize, Serialize};

const TICKS_A_NUMBER: u32 = SECOND / 2;
/// Of a number, with a blank row above and below it.
const BAND: i32 = 7;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Countdown {
    ticks_left: u32,
}

impl Countdown {
    pub(super) fn new() -> Self {
        Self { ticks_left: 3 * TICKS_A_NUMBER }
    }

    /// Zero once it is over.
    pub(super) fn number(self) -> u32 {
        self.ticks_left.div_ceil(TICKS_A_NUMBER)
    }

    pub(super) fn advance(&mut self, ticks: u32) {
        self.ticks_left = self.ticks_left.saturating_sub(ticks);
    }

    /// The ticks until the number changes.
    pub(super) fn due(self) -> u32 {
        self.ticks_left.saturating_sub(1) % TICKS_A_NUMBER + 1
    }

    /// The player wants to see the game, so the number goes where it hides the least.
    pub(super) fn draw(self, screen: &mut Screen) {
        let middle = (HEIGHT - BAND) / 2;
        let band = |top: i32| {
            Point::all()
                .filter(move |at| (top..top + BAND).contains(&at.y) && (2..7).contains(&at.x))
        };
        let hidden = |top: i32| band(top).filter(|&at| screen.get(at).look() != Look::Off).count();
        let tops = 0..=HEIGHT - BAND;
        let top = tops.min_by_key(|&top| (hidden(top), top.abs_diff(middle))).unwrap_or(middle);
        screen.paint(band(top), Cell::OFF);
        screen.paint(big_text(&self.number().to_string(), (3, top + 1)), Cell::BLINK);
    }
}
