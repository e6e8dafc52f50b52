//! A few shells that come back slowly, so that it pays to aim.

use brick_sdk::prelude::*;

pub const CAPACITY: u32 = 4;
pub const REFILL_TICKS: u32 = 2 * SECOND;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Magazine {
    pub shells: u32,
    refills_at: u32,
}

impl Default for Magazine {
    fn default() -> Self {
        Self { shells: CAPACITY, refills_at: 0 }
    }
}

impl Magazine {
    /// Takes a shell, and says whether there was one.
    pub fn take(&mut self, now: u32) -> bool {
        if self.shells == 0 {
            return false;
        }
        self.shells -= 1;
        self.refills_at = now + REFILL_TICKS;
        true
    }

    pub fn add(&mut self) {
        self.shells = (self.shells + 1).min(CAPACITY);
    }

    /// The time when it next gains a shell by itself.
    pub fn next_refill(self) -> Option<u32> {
        (self.shells < CAPACITY).then_some(self.refills_at)
    }

    pub fn refill(&mut self, now: u32) {
        if self.next_refill().is_some_and(|due| due <= now) {
            self.add();
            self.refills_at = now + REFILL_TICKS;
        }
    }
}
