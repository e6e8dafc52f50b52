//! Dig's rows of garbage.

use crate::well::Well;
use brick_sdk::prelude::*;

/// The rest waits below the floor.
const ON_SHOW: u32 = 10;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Garbage {
    /// The rows that have come in so far.
    risen: u32,
    last_gap: i32,
}

impl Garbage {
    pub fn is_unused(&self) -> bool {
        self.risen == 0
    }

    pub fn cleared(&self, well: &Well) -> u32 {
        self.risen.saturating_sub(well.garbage_rows())
    }

    /// Replaces the rows that were cleared, until `total` have come in.
    pub fn top_up(&mut self, total: u32, well: &mut Well, cx: &mut Context) {
        while self.risen < total && well.garbage_rows() < ON_SHOW {
            // Never under the last gap, so that each row has to be dug for.
            self.last_gap = (self.last_gap + cx.random(1..WIDTH)).rem_euclid(WIDTH);
            well.push_from_below(&[self.last_gap]);
            self.risen += 1;
        }
    }
}
