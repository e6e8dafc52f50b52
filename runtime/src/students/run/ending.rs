//! Telling that a game is over, for which the interface has no word.

use super::{driver::Driver, snapshot::Snapshot};
use crate::students::quirks::EndSign;
use brick_sdk::SECOND;

/// Longer than any step, even with a new piece still above the field.
pub const STILL: u32 = 5 * SECOND;

#[derive(Default)]
pub struct Ending {
    /// The sign counts once it has been absent, as a title screen may show it too.
    armed: bool,
    last: Snapshot,
    changed_at: u32,
}

impl Driver {
    /// Call it after every change, as it compares each snapshot with the last.
    pub fn is_over(&mut self) -> bool {
        let sign = self.quirks.over;
        let last = std::mem::replace(&mut self.ending.last, self.snapshot.clone());
        if last != self.snapshot {
            self.ending.changed_at = self.ticks;
        }
        let signalled = self.ending.armed && self.snapshot.shows(sign);
        self.ending.armed = !self.snapshot.shows(sign);
        let is_sure = self.quirks.fixed.contains("over") || self.quirks.dies_at_end;
        let freed = last.is_whole() && !self.snapshot.is_whole();
        // A win seldom has the same sign as a loss, so stillness counts for those with a sign too.
        let timeout = if sign == EndSign::Still { STILL } else { 2 * STILL };
        let stopped = self.ticks - self.ending.changed_at >= timeout;
        let score_fell = last.score > 0 && self.snapshot.score == 0;
        freed
            || signalled && (is_sure || !self.goes_on(|seen| seen.shows(sign)))
            || sign != EndSign::Never
                && (stopped || score_fell && !self.goes_on(|seen| seen.score == 0))
    }

    /// Tests a guess at the end by running the library's clock ahead, so that a true end is told on
    /// its own tick. The game goes on if the sign goes away, or the field changes more than once:
    /// a single change may be a wipe.
    fn goes_on(&mut self, shows_sign: impl Fn(&Snapshot) -> bool) -> bool {
        let at_sign = self.snapshot.clone();
        let mut moves = 0;
        for _ in 0..STILL {
            let before = self.snapshot.field;
            self.tick();
            moves += u32::from(self.snapshot.field != before);
            if !self.snapshot.is_whole() {
                break;
            } else if moves > 1 || !shows_sign(&self.snapshot) {
                return true;
            }
        }
        self.snapshot = at_sign;
        false
    }
}
