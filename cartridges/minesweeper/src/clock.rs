//! The time since the first opening, which is the score.

use brick_sdk::prelude::*;
use std::fmt;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Clock {
    began: u32,
    seconds: u32,
}

impl Clock {
    pub fn start(cx: &Context) -> Self {
        Self { began: cx.time(), seconds: 0 }
    }

    /// Whether another second has passed. Until it has, the console can sleep.
    pub fn is_behind(self, cx: &Context) -> bool {
        cx.reached(self.began + (self.seconds + 1) * SECOND)
    }

    pub fn update(&mut self, cx: &mut Context) {
        let ticks = cx.time() - self.began;
        self.seconds = ticks / SECOND;
        cx.score_time(ticks);
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{:02}", self.seconds / 60, self.seconds % 60)
    }
}
