//! The keyboard's keys by name, and what each does by default.

use super::bindings::Bindings;
use super::control::{Control, capitalised};

/// A key, by the symbol on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(&'static str);

const NAMES: &str = "left right up down space enter escape tab backspace delete insert home end \
    page_up page_down pause shift ctrl alt super a b c d e f g h i j k l m n o p q r s t u v w x y z \
    0 1 2 3 4 5 6 7 8 9 f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 ' ` \\ , = [ ] - . ; / \
    keypad_0 keypad_1 keypad_2 keypad_3 keypad_4 keypad_5 keypad_6 keypad_7 keypad_8 keypad_9";

/// Other names that people, minifb and crossterm have for them.
#[rustfmt::skip]
const ALIASES: &[(&str, &str)] = &[
    (" ", "space"), ("spacebar", "space"), ("return", "enter"), ("numpadenter", "enter"),
    ("esc", "escape"), ("del", "delete"), ("pageup", "page_up"), ("pagedown", "page_down"),
    ("control", "ctrl"), ("leftcontrol", "ctrl"), ("rightcontrol", "ctrl"),
    ("leftctrl", "ctrl"), ("rightctrl", "ctrl"), ("leftshift", "shift"), ("rightshift", "shift"),
    ("leftsuper", "super"), ("rightsuper", "super"), ("leftmeta", "alt"), ("rightmeta", "alt"),
    ("leftalt", "alt"), ("rightalt", "alt"), ("apostrophe", "'"), ("backquote", "`"),
    ("backslash", "\\"), ("comma", ","), ("equal", "="), ("leftbracket", "["),
    ("rightbracket", "]"), ("minus", "-"), ("period", "."), ("semicolon", ";"), ("slash", "/"),
];

/// A Russian layout has no Latin letters, so each control has a key that is not a letter too.
const DEFAULTS: [&str; Control::ALL.len()] = [
    "left a",
    "right d",
    "up w",
    "down s",
    "space",
    "z delete",
    "c end",
    "x page_down",
    "enter",
    "p tab",
    "escape",
    "r f2",
    "backspace",
    "f1 h",
    "m f9",
    "f11",
    "f12",
    "f3",
    "q f10",
];

impl Key {
    pub const CTRL: Self = Self("ctrl");
    pub const ALT: Self = Self("alt");
    pub const SUPER: Self = Self("super");

    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMES.split(' ')
    }

    /// Capitals make no difference.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let alias = ALIASES.iter().find(|alias| alias.0 == name).map(|alias| alias.1.to_owned());
        let name = alias.unwrap_or_else(|| name.replace("numpad", "keypad_"));
        let name = name.strip_prefix("key").filter(|digit| digit.len() == 1).unwrap_or(&name);
        Self::names().find(|known| *known == name).map(Self)
    }

    /// Whether another key that is pressed with it is a shortcut of the desktop's.
    pub fn is_modifier(self) -> bool {
        [Self::CTRL, Self::ALT, Self::SUPER].contains(&self)
    }

    /// These lie apart from the keys that games use.
    pub fn is_function_key(self) -> bool {
        self.0.len() > 1 && self.0.starts_with('f')
    }

    /// Its name in `settings.toml`.
    pub fn name(self) -> &'static str {
        self.0
    }

    /// Its name for people.
    pub fn label(self) -> String {
        capitalised(if self.0 == "escape" { "esc" } else { self.0 })
    }
}

impl Bindings<Key> {
    /// What the keys do unless the player says otherwise.
    pub fn standard() -> Self {
        let pairs = DEFAULTS.into_iter().zip(Control::ALL).flat_map(|(keys, control)| {
            keys.split(' ').map(move |name: &'static str| (Key(name), control))
        });
        pairs.collect()
    }

    /// The first key of a control, for people.
    pub fn label(&self, control: Control) -> String {
        self.keys(control).next().map(Key::label).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_control_has_a_known_default_key_that_is_not_a_letter() {
        let bindings = Bindings::standard();
        for control in Control::ALL {
            assert!(bindings.keys(control).any(|key| key.name().len() > 1), "{control:?}");
            for key in bindings.keys(control) {
                assert_eq!(Key::named(key.name()), Some(key));
                assert_eq!(bindings.control(key), Some(control));
            }
        }
    }

    #[test]
    fn a_key_goes_by_the_names_that_the_device_libraries_give_it() {
        let name = |name| Key::named(name).map(Key::name);
        assert_eq!(name("Key7"), Some("7"));
        assert_eq!(name("NumPad4"), Some("keypad_4"));
        assert_eq!(name("RightShift"), Some("shift"));
        assert_eq!(name("PageUp"), Some("page_up"));
        assert_eq!(name("я"), None);
        assert!(ALIASES.iter().all(|alias| name(alias.0) == Some(alias.1)));
    }
}
