//! The sheets that tell the player what to press.

use crate::display::Sheet;
use crate::input::pad::{CHORDS, Setup};
use crate::input::{Bindings, Control};
use brick_sdk::host::Info;

/// Every key of a control, as it is bound now.
pub(super) fn keys_of(control: Control, keys: &Bindings) -> String {
    keys.keys(control).map(|key| key.label()).collect::<Vec<String>>().join(", ")
}

/// A game's rules and every key. The short form, for a pause, leaves out the rarer keys.
pub(super) fn game(info: Option<&Info>, variant: u32, keys: &Bindings, whole: bool) -> Sheet {
    let own = info.and_then(|info| info.variant(variant)).map(|variant| &variant.help);
    let text = own.filter(|help| !help.is_empty()).or(info.map(|info| &info.help));
    let rare = [Control::START, Control::Mute, Control::Screenshot, Control::PadSetup];
    let shown = Control::ALL.into_iter().filter(|control| whole || !rare.contains(control));
    let title = info.filter(|_| whole).map(|info| info.title.to_uppercase());
    Sheet {
        title: title.unwrap_or_else(|| if whole { "HELP" } else { "PAUSE" }.into()),
        text: text.cloned().unwrap_or_default(),
        table: shown.map(|control| (control.label(), keys_of(control, keys))).collect(),
        whole,
    }
}

pub(super) fn with_pad(mut sheet: Sheet, has_pad: bool) -> Sheet {
    let chords = CHORDS.map(|(with, does)| format!("{} for {}", with.label(), does.name()));
    let row = format!("Select ends a game; hold it with {}", chords.join(", "));
    sheet.table.extend(has_pad.then(|| ("Pad".into(), row)));
    sheet
}

pub(super) fn pad_setup(setup: &Setup, keys: &Bindings) -> Sheet {
    let text = format!("{}\n\n{} cancels.", setup.question(), keys.label(Control::TERMINATE));
    Sheet { title: "SET UP THE PAD".into(), text, table: Vec::new(), whole: true }
}
