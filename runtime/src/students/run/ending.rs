//! Telling that a game is over, for which the interface has no word.

use super::snapshot::Snapshot;
use crate::students::quirks::EndSign;
use brick_sdk::SECOND;

/// Longer than any step, even with a new piece still above the field.
pub const STILL: u32 = 5 * SECOND;

#[derive(Default)]
pub struct EndDetector {
    /// The sign counts once it has been absent, as a title screen may show it too.
    armed: bool,
    last: Snapshot,
    changed_at: u32,
}

impl EndDetector {
    pub fn is_over(&mut self, sign: EndSign, snapshot: &Snapshot, now: u32) -> bool {
        let shows_sign = snapshot.shows(sign);
        let freed = self.last.is_whole() && !snapshot.is_whole();
        let restarted = self.last.score > 0 && snapshot.score == 0;
        self.armed |= !shows_sign;
        if *snapshot != self.last {
            self.last = snapshot.clone();
            self.changed_at = now;
        }
        // A win seldom has the same sign as a loss, so stillness counts for those with a sign too.
        let timeout = if sign == EndSign::Still { STILL } else { 2 * STILL };
        let stopped = now - self.changed_at >= timeout;
        self.armed && shows_sign || freed || sign != EndSign::Never && (stopped || restarted)
    }
}
