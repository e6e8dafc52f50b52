//! The settings as the lines of their file.

use super::choices::{GameSettings, Settings, VERSION};
use crate::Map;
use crate::input::pad::PadLayout;
use crate::input::{Bindings, Control, Key};

/// One line of `settings.toml`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The names in its section's header. There are none at the top of the file.
    pub(super) section: Vec<String>,
    pub(super) key: String,
    /// In TOML. `None` removes the line.
    pub(super) value: Option<String>,
}

/// What follows a key, or a section's header, in a file that the console writes.
const COMMENTS: [(&str, &str); 7] = [
    ("theme", "classic, mono, backlit or contrast"),
    ("fade", "whether cells take a moment to go off"),
    ("view", "handheld or field"),
    ("countdown", "before a timed game, and after a pause"),
    ("background_gamepad", "whether it works while another window has the focus"),
    ("repeat", "of a held button, in milliseconds"),
    ("volume", "0 to 100"),
];

impl Entry {
    fn is_same_line(&self, other: &Self) -> bool {
        self.section == other.section && self.key == other.key
    }
}

#[derive(Default)]
struct Entries {
    all: Vec<Entry>,
    section: Vec<String>,
}

impl Entries {
    fn of(settings: &Settings) -> Vec<Entry> {
        let mut entries = Self::default();
        entries.add("version", VERSION.to_string());
        entries.add("theme", quoted(settings.theme.name()));
        entries.add("fade", settings.fade.to_string());
        entries.add("view", quoted(if settings.field_only { "field" } else { "handheld" }));
        entries.add("countdown", settings.countdown.to_string());
        entries.add("background_gamepad", settings.background_gamepad.to_string());
        entries.begin(&["repeat"]);
        entries.add("delay", settings.repeat_delay.to_string());
        entries.add("rate", settings.repeat_rate.to_string());
        entries.begin(&["sound"]);
        entries.add("muted", settings.muted.to_string());
        entries.add("music", settings.music.to_string());
        entries.add("volume", settings.volume.to_string());
        entries.begin(&["keys"]);
        for control in Control::ALL {
            entries.add(control.name(), key_list(&settings.keys, control));
        }
        entries.add_pads(&[], &settings.pads);
        for (name, game) in &settings.games {
            entries.add_game(name, game);
        }
        entries.all
    }

    fn begin(&mut self, section: &[&str]) {
        self.section = section.iter().map(|&name| name.into()).collect();
    }

    fn add(&mut self, key: &str, value: String) {
        self.all.push(Entry { section: self.section.clone(), key: key.into(), value: Some(value) });
    }

    fn add_pads(&mut self, parent: &[&str], pads: &Map<String, PadLayout>) {
        for (id, layout) in pads {
            self.begin(&[parent, &["pads", id]].concat());
            for control in Control::ALL {
                let signals: Vec<String> =
                    layout.keys(control).map(|signal| quoted(&signal.to_string())).collect();
                match &signals[..] {
                    [] => {}
                    [one] => self.add(control.name(), one.clone()),
                    _ => self.add(control.name(), format!("[{}]", signals.join(", "))),
                }
            }
        }
    }

    fn add_game(&mut self, name: &str, game: &GameSettings) {
        self.begin(&["games", name]);
        if let Some(preset) = game.preset {
            self.add("preset", quoted(preset.name));
        }
        self.begin(&["games", name, "options"]);
        for (option, choice) in &game.options {
            self.add(option, quoted(choice));
        }
        self.begin(&["games", name, "keys"]);
        for control in Control::ALL {
            if game.keys.keys(control).next().is_some() {
                self.add(control.name(), key_list(&game.keys, control));
            }
        }
        self.add_pads(&["games", name], &game.pads);
    }
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn key_list(keys: &Bindings<Key>, control: Control) -> String {
    let names: Vec<String> = keys.keys(control).map(|key| quoted(key.name())).collect();
    format!("[{}]", names.join(", "))
}

/// The lines to change in a file that gives the `old` settings, so that it gives the `new`.
pub fn changes(old: &Settings, new: &Settings) -> Vec<Entry> {
    let [old, new] = [old, new].map(Entries::of);
    let mut changes: Vec<Entry> =
        new.iter().filter(|entry| !old.contains(entry)).cloned().collect();
    for entry in old {
        if !new.iter().any(|kept| kept.is_same_line(&entry)) {
            changes.push(Entry { value: None, ..entry });
        }
    }
    changes
}

/// The settings as a file that gives them.
pub fn text(settings: &Settings) -> String {
    text_with(settings, Vec::new())
}

/// The same, with some lines changed.
pub fn text_with(settings: &Settings, changes: Vec<Entry>) -> String {
    let mut entries = Entries::of(settings);
    for change in changes {
        if let Some(entry) = entries.iter_mut().find(|entry| entry.is_same_line(&change)) {
            *entry = change;
        } else {
            let last = entries.iter().rposition(|entry| entry.section == change.section);
            entries.insert(last.map_or(entries.len(), |last| last + 1), change);
        }
    }
    let comment = |name: &str| {
        let found = COMMENTS.iter().find(|(commented, _)| *commented == name);
        found.map_or(String::new(), |(_, comment)| format!(" # {comment}"))
    };
    let mut text = String::new();
    let mut open_section = Vec::new();
    for Entry { section, key, value } in entries {
        let Some(value) = value else { continue };
        if section != open_section {
            let header = section.join(".");
            text += &format!("\n[{header}]{}\n", comment(&header));
            open_section = section;
        }
        // A game's option may have any name.
        let comment = if open_section.len() > 1 { String::new() } else { comment(&key) };
        text += &format!("{key} = {value}{comment}\n");
    }
    text
}
