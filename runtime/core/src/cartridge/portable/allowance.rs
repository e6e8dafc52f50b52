//! How much a game may compute and print.
//!
//! Work is counted as fuel, of which an instruction burns about one unit. A limit on each step
//! would not do, as one line of a tape can be any number of steps. So a game has a reserve, which
//! its steps draw on, and which game time and presses fill again. That depends on the game's input
//! alone, and not on the machine, or on how the input is split into requests.

use super::Export;
use brick_sdk::Event;

/// A full reserve, and so the most that one step can burn.
const RESERVE: u64 = 100_000_000;
const FUEL_PER_TICK: u64 = 200_000;
const FUEL_PER_PRESS: u64 = 10_000_000;
/// The console draws and saves when it likes, so those calls leave the reserve alone.
const FUEL_TO_DRAW: u64 = 10_000_000;
pub(super) const FUEL_FOR_OTHER_CALLS: u64 = 50_000_000;

const MAX_PRINT: usize = 64 * 1024;
const PRINT_PER_TICK: usize = 256;

pub(super) struct Allowance {
    pub(super) reserve: u64,
    /// The bytes that may yet be printed.
    pub(super) print: usize,
    /// Whether the player has been told that prints are left out.
    pub(super) has_cut_prints: bool,
    /// The game's time at its last step.
    time: u32,
}

impl Allowance {
    pub(super) fn full() -> Self {
        Self { reserve: RESERVE, print: MAX_PRINT, has_cut_prints: false, time: 0 }
    }

    /// Adds what the game has earned by a step at this time.
    #[inline]
    pub(super) fn refill(&mut self, time: u32, event: Event) {
        let ticks = time.saturating_sub(self.time);
        self.time = time;
        let for_press = if matches!(event, Event::Press(_)) { FUEL_PER_PRESS } else { 0 };
        self.reserve = RESERVE.min(self.reserve + u64::from(ticks) * FUEL_PER_TICK + for_press);
        let earned = (ticks as usize).saturating_mul(PRINT_PER_TICK);
        self.print = MAX_PRINT.min(self.print.saturating_add(earned));
    }

    #[inline]
    pub(super) fn fuel_for(&self, export: Export) -> u64 {
        match export {
            Export::Step => self.reserve,
            Export::Draw => FUEL_TO_DRAW,
            _ => FUEL_FOR_OTHER_CALLS,
        }
    }
}
