//! How each setting goes to its next value.

use crate::app::choosing::cycle;
use crate::settings::{Settings, Theme};
use brick_sdk::SECOND;

const VOLUME_STEP: i32 = 10;
/// In ticks. The file may give longer times.
const LONGEST_REPEAT: u32 = SECOND / 2;

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Setting {
    Theme,
    View,
    Fade,
    Sound,
    Volume,
    Music,
    RepeatDelay,
    RepeatRate,
    Countdown,
    BackgroundGamepad,
}

impl Setting {
    /// Goes to the next value, or with a negative `by` to the previous one.
    pub(in crate::app) fn turn(self, settings: &mut Settings, by: i32) {
        let repeat = settings.repeat();
        match self {
            Self::Theme => {
                let place = Theme::ALL.iter().position(|&theme| theme == settings.theme);
                settings.theme = Theme::ALL[cycle(place.unwrap_or(0), by, Theme::ALL.len())];
            }
            Self::View => settings.field_only = !settings.field_only,
            Self::Fade => settings.fade = !settings.fade,
            Self::Sound => settings.muted = !settings.muted,
            Self::Volume => {
                settings.volume = settings.volume.saturating_add_signed(by * VOLUME_STEP).min(100);
            }
            Self::Music => settings.music = !settings.music,
            Self::RepeatDelay => settings.repeat_delay = turn_time(repeat.delay, by),
            Self::RepeatRate => settings.repeat_rate = turn_time(repeat.rate, by),
            Self::Countdown => settings.countdown = !settings.countdown,
            Self::BackgroundGamepad => settings.background_gamepad = !settings.background_gamepad,
        }
    }
}

/// One tick more or less, in milliseconds.
fn turn_time(ticks: u32, by: i32) -> u32 {
    let ticks = ticks.saturating_add_signed(by).clamp(1, LONGEST_REPEAT.max(ticks));
    (ticks * 1000 + SECOND / 2) / SECOND
}
