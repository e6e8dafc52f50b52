//! The list of settings.

use super::content::{Command, Content, Dial};
use super::context::Context;
use super::setting::Setting;
use crate::app::config::Screen;
use crate::display::MenuStyle;
use crate::settings::Theme;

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
    let has_window = matches!(cx.screen, Screen::Window | Screen::Page { .. });
    let switch = |on: bool| if on { "On" } else { "Off" };
    dial("Theme", theme_label(settings.theme), "", Setting::Theme);
    // On a touch screen, the shell is the only way to press anything.
    if matches!(cx.screen, Screen::Window | Screen::Page { touch: false }) {
        let view = if settings.field_only { "Large field" } else { "Handheld" };
        dial("View", view, "The large field has no shell around it.", Setting::View);
    }
    if has_window {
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
    if cx.pad.is_some() && cx.screen != Screen::Libretro {
        let note = "The gamepad works while another window has the focus.";
        dial(
            "Background pad",
            switch(settings.background_gamepad),
            note,
            Setting::BackgroundGamepad,
        );
    }
    if has_window {
        content.button("Full screen", Command::ToggleFullscreen);
    }
    content.link_to_controls(cx.screen);
    content
}
