//! The statistics of a player's speed.

use brick_sdk::prelude::*;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Pace {
    pieces: u32,
    /// The game's time at the last piece or whole second. So the game can sleep in between.
    ticks: u32,
}

impl Pace {
    /// Call it on every tick.
    pub fn watch_clock(&mut self, cx: &Context) {
        if cx.every(SECOND) {
            self.ticks = cx.time();
        }
    }

    pub fn count_piece(&mut self, cx: &Context) {
        self.pieces += 1;
        self.ticks = cx.time();
    }

    /// With a `limit` in ticks, the time is shown running down.
    pub fn draw(&self, limit: Option<u32>, screen: &mut Screen) {
        let gone = self.ticks / SECOND;
        let seconds = limit.map_or(gone, |limit| (limit / SECOND).saturating_sub(gone));
        screen.add_stat("TIME", format_args!("{}:{:02}", seconds / 60, seconds % 60));
        let rate = self.pieces.saturating_mul(100 * SECOND) / self.ticks.max(SECOND);
        screen.add_stat("PIECES/S", format_args!("{}.{:02}", rate / 100, rate % 100));
    }
}
