//! How to play: the game's rules, page by page, and then the buttons.

use super::content::Content;
use super::context::Context;
use super::game::{help_of, words};
use crate::app::config::Screen;
use crate::app::dev;
use crate::display::{MenuStyle, TEXT_COLUMNS, TEXT_LINES, wrap};
use crate::input::Control;
use brick_sdk::host::Info;

/// A game's own buttons are in its rules.
const BUTTONS: [(Control, &str); 9] = [
    (Control::START, "Start"),
    (Control::PAUSE, "Pause"),
    (Control::TERMINATE, "Menu"),
    (Control::Restart, "Restart"),
    (Control::Rewind, "Rewind"),
    (Control::Mute, "Sound"),
    (Control::Fullscreen, "Full screen"),
    (Control::Screenshot, "Screenshot"),
    (Control::Quit, "Quit"),
];

pub(super) fn page(cx: &Context, page: usize) -> Content {
    let variant = cx.console.setup().variant;
    let rules = cx.console.label().map(|info| rules(cx, info, variant)).unwrap_or_default();
    let lines = if rules.is_empty() { Vec::new() } else { wrap(&rules, TEXT_COLUMNS) };
    let pages: Vec<&[String]> = lines.chunks(TEXT_LINES).collect();
    let title = if page < pages.len() { "How to play" } else { "Buttons" };
    let count = pages.len() + 1;
    let mut content = Content::new(MenuStyle::List, &format!("{title} {}/{count}", page + 1));
    content.pages = count;
    if let Some(lines) = pages.get(page) {
        content.menu.text = lines.join("\n");
        return content;
    }
    for (control, does) in BUTTONS {
        let button = cx.game_prompts.button(control);
        let is_possible = match cx.screen {
            Screen::Terminal => control != Control::Fullscreen,
            Screen::Libretro => control != Control::Quit,
            _ => true,
        };
        if is_possible && !button.is_empty() {
            content.fact(does, button);
        }
    }
    for (does, keys) in dev::KEYS.into_iter().filter(|_| cx.is_dev) {
        content.fact(does, keys.into());
    }
    content
}

fn rules(cx: &Context, info: &Info, variant: u32) -> String {
    let mut paragraphs = vec![cx.game_prompts.in_help(help_of(info, variant), info.takes_extra)];
    for option in info.options_of(variant).filter(|option| !option.help.is_empty()) {
        paragraphs.push(format!("{}: {}", words(&option.name), option.help));
    }
    paragraphs.push(credits(info));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n")
}

/// As in "Version 1.2. Licence: MIT.". It is empty if the label has none of those.
fn credits(info: &Info) -> String {
    let parts = [("By ", &info.author), ("Version ", &info.version), ("Licence: ", &info.licence)];
    let given = parts.into_iter().filter(|(_, text)| !text.is_empty());
    let sentences: Vec<String> = given.map(|(lead, text)| format!("{lead}{text}.")).collect();
    sentences.join(" ")
}
