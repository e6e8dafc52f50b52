//! What the buttons are called on the device that the player used last.

use crate::display::Hint;
use crate::input::pad::{CHORDS, Model, PadLayout};
use crate::input::{Bindings, Control, Half, Key};
use std::sync::Arc;

/// The SDK's names, which cartridges use in their help and captions, and which no key bears.
const SDK_NAMES: [(&str, Control); 3] =
    [("Action", Control::ACTION), ("Alt", Control::ALT), ("Aux", Control::AUX)];
/// In a caption these may be ordinary words.
const HELP_NAMES: [(&str, Control); 4] = [
    ("Left", Control::LEFT),
    ("Right", Control::RIGHT),
    ("Up", Control::UP),
    ("Down", Control::DOWN),
];

/// A mouse counts as the keyboard that it lies beside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

/// The default has the names that are printed on the shell.
#[derive(Clone, Default)]
pub(super) struct Prompts {
    /// A control that the device has nothing for has an empty one.
    pub(super) labels: Arc<[(Control, String)]>,
}

impl Prompts {
    pub(super) fn of_keys(keys: &Bindings<Key>) -> Self {
        Self { labels: Control::ALL.map(|control| (control, keys.label(control))).into() }
    }

    /// Each button of play has both players' keys, as in "F/L".
    pub(super) fn of_split_keys(keys: &Bindings<Key>) -> Self {
        let halves = [Half::Left, Half::Right].map(Half::keys);
        let label = |control: Control| {
            let both = halves.each_ref().map(|half| half.label(control));
            if control.is_for_play() { both.join("/") } else { keys.label(control) }
        };
        Self { labels: Control::ALL.map(|control| (control, label(control))).into() }
    }

    pub(super) fn of_pad(model: &Model, layout: &PadLayout) -> Self {
        let own = |control: Control| pad_labels(model, layout, control).next();
        let chord = |control: Control| {
            let &(with, _) = CHORDS.iter().find(|&&(_, does)| does == control)?;
            Some(format!("{}+{}", own(Control::TERMINATE)?, own(with)?))
        };
        let label = |control: Control| match control {
            Control::PAUSE => own(control).or_else(|| own(Control::START)),
            _ => own(control).or_else(|| chord(control)),
        };
        let labels = Control::ALL.map(|control| (control, label(control).unwrap_or_default()));
        Self { labels: labels.into() }
    }

    /// It is empty if the device has nothing for the control.
    pub(super) fn button(&self, control: Control) -> String {
        let found = self.labels.iter().find(|(bound, _)| *bound == control);
        found.map_or_else(|| control.label(), |(_, label)| label.clone())
    }

    /// `None` if the device has nothing for the control.
    pub(super) fn hint(&self, control: Control, does: &str) -> Option<Hint> {
        let button = self.button(control);
        (!button.is_empty()).then(|| Hint { control, button, does: does.into() })
    }

    pub(super) fn left_and_right(&self, does: &str) -> Option<Hint> {
        self.pair([Control::LEFT, Control::RIGHT], "←→", does)
    }

    pub(super) fn up_and_down(&self, does: &str) -> Option<Hint> {
        self.pair([Control::DOWN, Control::UP], "↑↓", does)
    }

    /// A click on the hint presses the second of the two.
    fn pair(&self, controls: [Control; 2], arrows: &str, does: &str) -> Option<Hint> {
        let buttons = controls.map(|control| self.button(control));
        let are_arrows = buttons == controls.map(Control::label);
        let button = if are_arrows { arrows.into() } else { buttons.join("/") };
        Some(Hint { button, ..self.hint(controls[1], does)? })
    }

    /// A cartridge's caption, with the device's names in place of the SDK's.
    pub(super) fn in_caption(&self, text: &str) -> String {
        self.rename(text, &SDK_NAMES)
    }

    /// The same for its help, in which the arrows are renamed too.
    pub(super) fn in_help(&self, text: &str, takes_extra: bool) -> String {
        let mut names = [&SDK_NAMES[..], &HELP_NAMES].concat();
        names.extend(takes_extra.then_some(("Extra", Control::EXTRA)));
        self.rename(text, &names)
    }

    fn rename(&self, text: &str, names: &[(&str, Control)]) -> String {
        let ends_word = |letter: char| !letter.is_alphanumeric();
        let mut renamed = String::new();
        for piece in text.split_inclusive(ends_word) {
            let word = piece.trim_end_matches(ends_word);
            let named = names.iter().find(|(name, _)| *name == word);
            let button = named.map(|&(_, control)| self.button(control));
            renamed += button.as_deref().filter(|button| !button.is_empty()).unwrap_or(word);
            renamed += &piece[word.len()..];
        }
        renamed
    }
}

/// The name of each part that works a control. On an unknown pad, one goes by what the player was
/// asked to press for it.
pub(super) fn pad_labels(
    model: &Model,
    layout: &PadLayout,
    control: Control,
) -> impl Iterator<Item = String> {
    let asked_for =
        move || if control == Control::TERMINATE { "Select".into() } else { control.label() };
    layout.keys(control).map(move |signal| model.label(signal).unwrap_or_else(asked_for))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_names_of_buttons_are_replaced_and_each_only_once() {
        let mut keys = Bindings::standard();
        keys.bind(Control::ACTION, &[Key::named("up").unwrap()]);
        keys.bind(Control::UP, &[Key::named("space").unwrap()]);
        let prompts = Prompts::of_keys(&keys);
        let text = "Action: turn (Alt), Up drops. Altitude, Extra life, Актёр Aux";
        assert_eq!(
            prompts.in_caption(text),
            "Up: turn (Z), Up drops. Altitude, Extra life, Актёр C"
        );
        assert_eq!(
            prompts.in_help(text, true),
            "Up: turn (Z), Space drops. Altitude, X life, Актёр C"
        );
    }
}
