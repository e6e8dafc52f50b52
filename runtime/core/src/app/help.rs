//! The overlays and lines that tell the player what to press.

use crate::display::{Menu, Row, wrap};
use crate::input::pad::{CHORDS, PadSetup};
use crate::input::{Bindings, Control};
use brick_sdk::host::Info;

pub(super) struct Overlay {
    pub title: String,
    pub text: String,
    pub table: Vec<(String, String)>,
    pub whole: bool,
}

impl Overlay {
    pub(super) fn menu(self) -> Menu {
        let rows =
            self.table.into_iter().map(|(label, value)| Row { label, value, ..Row::default() });
        let _ = self.whole;
        Menu { title: self.title, text: self.text, rows: rows.collect(), ..Menu::default() }
    }
}

const CAPTION_COLUMNS: usize = 40;

/// Every key of a control, as it is bound now.
pub(super) fn keys_of(control: Control, keys: &Bindings) -> String {
    keys.keys(control).map(|key| key.label()).collect::<Vec<String>>().join(", ")
}

/// A game's rules and every key. The short form, for a pause, leaves out the rarer keys.
pub(super) fn game(info: Option<&Info>, variant: u32, keys: &Bindings, whole: bool) -> Overlay {
    let own = info.and_then(|info| info.variant(variant)).map(|variant| &variant.help);
    let text = own.filter(|help| !help.is_empty()).or(info.map(|info| &info.help));
    let rare = [Control::START, Control::Mute, Control::Screenshot, Control::PadSetup];
    let takes_extra = info.is_some_and(|info| info.takes_extra);
    let used = Control::ALL.into_iter().filter(|&control| control != Control::EXTRA || takes_extra);
    let shown = used.filter(|control| whole || !rare.contains(control));
    let title = info.filter(|_| whole).map(|info| info.title.to_uppercase());
    let mut text = text.cloned().unwrap_or_default();
    if let Some(info) = info.filter(|_| whole) {
        for option in info.options_of(variant).filter(|option| !option.help.is_empty()) {
            text += &format!("\n{}: {}", option.name, option.help);
        }
        text.extend(credits(info).map(|credits| format!("\n{credits}")));
    }
    if !whole {
        text = format!("{} goes on; an arrow hides this.\n{text}", keys.label(Control::PAUSE));
    }
    Overlay {
        title: title.unwrap_or_else(|| if whole { "HELP" } else { "PAUSE" }.into()),
        text,
        table: shown.map(|control| (control.label(), keys_of(control, keys))).collect(),
        whole,
    }
}

/// As in "Version 1.2. Licence: MIT.". `None` if the label has none of those.
fn credits(info: &Info) -> Option<String> {
    let parts = [("By ", &info.author), ("Version ", &info.version), ("Licence: ", &info.licence)];
    let given = parts.into_iter().filter(|(_, text)| !text.is_empty());
    let sentences: Vec<String> = given.map(|(lead, text)| format!("{lead}{text}.")).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// What to press after a game. After a solved puzzle, Start begins the next level.
pub(super) fn next_keys(has_next_level: bool, keys: &Bindings) -> String {
    let [start, restart, menu] =
        [Control::START, Control::Restart, Control::TERMINATE].map(|control| keys.label(control));
    if has_next_level {
        format!("{start}: next level   {restart}: again")
    } else {
        format!("{start}: again   {menu}: menu")
    }
}

/// The caption of a game that is over, with what to press next if there is room.
pub(super) fn game_over(caption: &str, is_record: bool, advice: &str) -> String {
    let has_room = wrap(caption, CAPTION_COLUMNS).len() <= 2;
    let more = [is_record.then_some("New record!"), Some(advice)].into_iter().flatten();
    caption.lines().chain(more.filter(|_| has_room)).collect::<Vec<&str>>().join("\n")
}

pub(super) fn with_pad(mut overlay: Overlay, has_pad: bool) -> Overlay {
    let chords = CHORDS.map(|(with, does)| format!("{} for {}", with.label(), does.name()));
    let row = format!("Select ends a game; hold it with {}", chords.join(", "));
    overlay.table.extend(has_pad.then(|| ("Pad".into(), row)));
    overlay
}

pub(super) fn pad_setup(setup: &PadSetup, keys: &Bindings) -> Overlay {
    let text = format!("{}\n\n{} cancels.", setup.question(), keys.label(Control::TERMINATE));
    Overlay { title: "SET UP THE PAD".into(), text, table: Vec::new(), whole: true }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_over_tells_of_a_record_and_the_keys_only_where_four_lines_hold_it_all() {
        let keys = next_keys(false, &crate::settings::Settings::default().keys);
        let told = game_over("Cleared!", true, &keys);
        assert_eq!(told, "Cleared!\nNew record!\nEnter: again   Esc: menu");
        let long = "word ".repeat(20);
        assert_eq!(game_over(&long, true, &keys), long);
    }
}
