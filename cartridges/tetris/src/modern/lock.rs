//! The time for which a piece that has landed can still be moved.

use brick_sdk::prelude::*;

const DELAY: u32 = SECOND / 2;
const RESETS: u32 = 15;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LockDelay {
    lowest_row: Option<i32>,
    resets_used: u32,
    /// It stands while the piece is kicked into the air, so that hopping can't stall the game.
    deadline: Option<u32>,
}

impl LockDelay {
    /// A piece that gets lower than it has ever been begins afresh.
    pub fn reach(&mut self, row: i32) {
        if Some(row) > self.lowest_row {
            *self = Self { lowest_row: Some(row), ..Self::default() };
        }
    }

    /// Starts the delay, unless it is running.
    pub fn start(&mut self, cx: &Context) {
        self.deadline.get_or_insert_with(|| cx.time() + DELAY);
    }

    /// Stops a running delay, if the piece has a reset left.
    pub fn reset(&mut self) {
        if self.resets_used < RESETS && self.deadline.take().is_some() {
            self.resets_used += 1;
        }
    }

    pub fn has_run_out(&self, cx: &Context) -> bool {
        self.deadline.is_some_and(|deadline| cx.reached(deadline))
    }
}
