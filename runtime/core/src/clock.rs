//! Real time as ticks. The host says how long it has run for, and every tick is counted from its
//! start, so the pace never drifts.

use brick_sdk::SECOND;
use brick_sdk::host::tape::MAX_TICKS;
use std::time::Duration;

/// A console that wakes later than this many ticks was stalled, and lets the rest go.
const GRACE: u32 = 6;

#[derive(Default)]
pub struct Clock {
    counted: u64,
}

impl Clock {
    /// The ticks that pass on waking at `now`, after sleeping towards `due`.
    pub fn advance(&mut self, now: Duration, due: Option<u32>) -> u32 {
        let tick = (now.as_nanos() * u128::from(SECOND) / 1_000_000_000) as u64;
        let passed = tick - self.counted;
        self.counted = tick;
        let most = due.map_or(MAX_TICKS, |due| due.saturating_add(GRACE).min(MAX_TICKS));
        passed.min(most.into()) as u32
    }

    /// The time at which so many more ticks have passed.
    pub fn when(&self, ticks: u32) -> Duration {
        let nanos =
            (u128::from(self.counted + u64::from(ticks)) * 1_000_000_000).div_ceil(SECOND.into());
        Duration::from_nanos(nanos as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_of_late_wakings_is_an_hour_of_ticks() {
        let (mut clock, mut ticks, mut now) = (Clock::default(), 0, Duration::ZERO);
        while now < Duration::from_secs(3600) {
            now = clock.when(1) + Duration::from_millis(3);
            ticks += clock.advance(now, Some(1));
        }
        assert_eq!(ticks, 3600 * 60);
    }

    #[test]
    fn a_stall_brings_no_burst_but_time_passes_in_a_game_that_waits() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(Duration::from_secs(10), Some(3)), 9);
        assert_eq!(clock.advance(clock.when(3), Some(3)), 3);
        assert_eq!(clock.advance(clock.when(600), None), 600);
    }
}
