//! How fast a client may send: a token bucket.

use std::time::{Duration, Instant};

pub struct Allowance {
    per_second: f64,
    most: f64,
    left: f64,
    counted_at: Instant,
}

impl Allowance {
    /// It begins full, with as much as it gains in `burst_time`.
    pub fn new(per_second: u32, burst_time: Duration, now: Instant) -> Self {
        let per_second = f64::from(per_second);
        let most = per_second * burst_time.as_secs_f64();
        Self { per_second, most, left: most, counted_at: now }
    }

    /// False if there was not so much left.
    pub fn spend(&mut self, amount: usize, now: Instant) -> bool {
        let gained = (now - self.counted_at).as_secs_f64() * self.per_second;
        self.left = (self.left + gained).min(self.most) - amount as f64;
        self.counted_at = now;
        self.left >= 0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_fills_with_time_up_to_one_burst() {
        let began = Instant::now();
        let after = |seconds| began + Duration::from_secs(seconds);
        let mut allowance = Allowance::new(5, Duration::from_secs(10), began);
        assert!(allowance.spend(50, began));
        assert!((1..100).all(|second| allowance.spend(5, after(second))));
        assert!(allowance.spend(50, after(1000)));
        assert!(!allowance.spend(1, after(1000)));
    }
}
