//! The list of settings, and how each one changes.

use super::content::{Command, Content, Dial};
use super::{Context, MenuId};
use crate::app::Screen;
use crate::app::choosing::cycle;
use crate::display::MenuStyle;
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

fn theme_label(theme: Theme) -> &'static str {
    match theme {
        Theme::Classic => "Classic",
        Theme::Mono => "One colour",
        Theme::Backlit => "Backlit",
        Theme::Contrast => "High contrast",
    }
}

pub(super) fn list(cx: &Context) -> Content {
    let settings = cx.settings;
    let mut content = Content::new(MenuStyle::List, "Settings");
    let mut dial = |label: &str, value: &str, note: &str, setting: Setting| {
        content.dial(label, value, note, Dial::Setting(setting));
    };
    let switch = |on: bool| if on { "On" } else { "Off" };
    dial("Theme", theme_label(settings.theme), "", Setting::Theme);
    // On a touch screen, the shell is the only way to press anything.
    if matches!(cx.screen, Screen::Window | Screen::Page { touch: false }) {
        let view = if settings.field_only { "Large field" } else { "Handheld" };
        dial("View", view, "The large field has no shell around it.", Setting::View);
    }
    if cx.screen != Screen::Terminal {
        dial("LCD fade", switch(settings.fade), "Cells take a moment to go off.", Setting::Fade);
    }
    dial("Sound", switch(!settings.muted), "", Setting::Sound);
    dial("Volume", &format!("{} %", settings.volume), "", Setting::Volume);
    dial("Music", switch(settings.music), "In games that have any.", Setting::Music);
    let note = "How soon a held button repeats. It applies from the next game.";
    dial("Repeat delay", &format!("{} ms", settings.repeat_delay), note, Setting::RepeatDelay);
    let note = "The time between repeats. It applies from the next game.";
    dial("Repeat rate", &format!("{} ms", settings.repeat_rate), note, Setting::RepeatRate);
    let note = "Before a timed game, and after a pause in an action game.";
    dial("Countdown", switch(settings.countdown), note, Setting::Countdown);
    if cx.pad.is_some() {
        let note = "The gamepad works while another window has the focus.";
        dial(
            "Background pad",
            switch(settings.background_gamepad),
            note,
            Setting::BackgroundGamepad,
        );
    }
    if cx.screen != Screen::Terminal {
        content.button("Full screen", Command::ToggleFullscreen);
    }
    content.link("Controls", MenuId::Controls);
    content
}
