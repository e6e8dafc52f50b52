//! Telling that a game is over, for which the interface has no word.

use super::sight::Sight;
use brick_sdk::SECOND;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// Longer than any step, even with a new piece still above the field.
pub(super) const STILL: u32 = 5 * SECOND;

/// A library's sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Over {
    Pause(i32),
    Level(i32),
    Speed(i32),
    NoField,
    NoPreview,
    /// It gives none, and just stops.
    Still,
    /// It may stand still and yet go on.
    Never,
}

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

impl fmt::Display for Over {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pause(value) => write!(f, "pause={value}"),
            Self::Level(value) => write!(f, "level={value}"),
            Self::Speed(value) => write!(f, "speed={value}"),
            Self::NoField => f.write_str("no-field"),
            Self::NoPreview => f.write_str("no-preview"),
            Self::Still => f.write_str("still"),
            Self::Never => f.write_str("never"),
        }
    }
}

impl FromStr for Over {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.replace(' ', "");
        let value = text.rsplit('=').next().and_then(|value| value.parse().ok()).unwrap_or(0);
        let valued = [Self::Pause(value), Self::Level(value), Self::Speed(value)];
        let mut all =
            valued.into_iter().chain([Self::NoField, Self::NoPreview, Self::Still, Self::Never]);
        all.find(|over| over.to_string() == text).ok_or(
            "\"pause=N\", \"level=N\", \"speed=N\", \"no-field\", \"no-preview\", \"still\" or \"never\"",
        )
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
