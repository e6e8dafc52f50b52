//! Telling that a game is over, for which the interface has no word.

use super::over::Over;
use super::sight::Sight;
use brick_sdk::SECOND;

/// Longer than any step, even with a new piece still above the field.
pub(super) const STILL: u32 = 5 * SECOND;

impl Over {
    pub(super) fn shows_in(self, sight: &Sight) -> bool {
        match self {
            Self::Pause(value) => sight.pause == value,
            Self::Level(value) => sight.level == value,
            Self::Speed(value) => sight.speed == value,
            Self::NoField => !sight.is_whole(),
            Self::NoPreview => !sight.has_preview(),
            Self::Still | Self::Never => false,
        }
    }
}

/// Watches one game for its end.
pub(super) struct Watch {
    over: Over,
    /// The sign counts once it has been absent, as a title screen may show it too.
    armed: bool,
    last: Sight,
    moved_at: u32,
}

impl Watch {
    pub(super) fn new(over: Over) -> Self {
        Self { over, armed: false, last: Sight::default(), moved_at: 0 }
    }

    pub(super) fn is_over(&mut self, sight: &Sight, now: u32) -> bool {
        let signed = self.over.shows_in(sight);
        let freed = self.last.is_whole() && !sight.is_whole();
        let began_again = self.last.score > 0 && sight.score == 0;
        self.armed |= !signed;
        if *sight != self.last {
            (self.last, self.moved_at) = (sight.clone(), now);
        }
        // A win seldom has the same sign as a loss, so stillness counts for those with a sign too.
        let patience = if self.over == Over::Still { STILL } else { 2 * STILL };
        let stopped = now - self.moved_at >= patience;
        self.armed && signed || freed || self.over != Over::Never && (stopped || began_again)
    }
}
