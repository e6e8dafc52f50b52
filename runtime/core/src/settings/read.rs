//! Reading the settings. A mistake costs that one setting, and is always told.

use super::choices::{GameSettings, Settings, Theme, VERSION};
use super::presets::PRESETS;
use crate::Map;
use crate::input::pad::{PadLayout, Signal};
use crate::input::{Bindings, Control, Key};
use crate::text::{LenientToml, Value, check_version, plain};
use brick_sdk::host::is_name;
use brick_sdk::host::text::{quoted, suggest};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// The settings in force, and what is wrong with the file.
pub fn read(file: &LenientToml) -> (Settings, Vec<String>) {
    let mut reader = Reader { file, settings: Settings::default(), mistakes: Vec::new() };
    match check_version(&file.name, &file.text, VERSION) {
        Ok(()) => reader.all(),
        Err(newer) => reader.mistakes.push(newer.to_string()),
    }
    (reader.settings, reader.mistakes)
}

struct Reader<'f> {
    file: &'f LenientToml,
    settings: Settings,
    mistakes: Vec<String>,
}

impl Reader<'_> {
    fn all(&mut self) {
        let (table, errors) = self.file.parse();
        self.mistakes = errors;
        let known = [
            "version",
            "theme",
            "fade",
            "view",
            "countdown",
            "background_gamepad",
            "repeat",
            "sound",
            "keys",
            "pads",
            "games",
        ];
        for (name, value) in self.file.entries(&table, &known, &mut self.mistakes) {
            match name {
                "version" => {
                    self.number(value, 1..=1);
                }
                "theme" => self.settings.theme = self.theme(value).unwrap_or(Theme::Classic),
                "fade" => self.settings.fade = self.switch(value).unwrap_or(true),
                "view" => {
                    self.settings.field_only = self.one_of(value, &["handheld", "field"]) == Some(1)
                }
                "countdown" => self.settings.countdown = self.switch(value).unwrap_or(true),
                "background_gamepad" => {
                    self.settings.background_gamepad = self.switch(value).unwrap_or(false)
                }
                "repeat" => self.repeat(value),
                "sound" => self.sound(value),
                "keys" => self.keys(value),
                "pads" => self.settings.pads = self.pads(value, &Control::ALL),
                _ => self.games(value),
            }
        }
    }

    /// Passes on what was found, and notes the mistake if nothing was.
    fn expect<T>(&mut self, found: Option<T>, value: &Value, advice: impl Display) -> Option<T> {
        if found.is_none() {
            let typed = quoted(self.file.text.get(value.span()).unwrap_or_default());
            self.mistakes.push(self.file.at(value.span(), format!("{typed} won't do; {advice}")));
        }
        found
    }

    fn section<'t, 'k>(
        &mut self,
        value: &'t Value<'t>,
        known: &[&'k str],
    ) -> Vec<(&'k str, &'t Value<'t>)> {
        let advice =
            format!("this is a [section], with {} on lines of their own", known.join(", "));
        let table = self.expect(value.get_ref().as_table(), value, advice);
        table.map(|table| self.file.entries(table, known, &mut self.mistakes)).unwrap_or_default()
    }

    fn number(&mut self, value: &Value, range: RangeInclusive<u32>) -> Option<u32> {
        let integer = value.get_ref().as_integer();
        let number = integer.and_then(|n| u32::from_str_radix(n.as_str(), n.radix()).ok());
        let advice = format!("write a whole number from {} to {}", range.start(), range.end());
        self.expect(number.filter(|number| range.contains(number)), value, advice)
    }

    fn switch(&mut self, value: &Value) -> Option<bool> {
        self.expect(value.get_ref().as_bool(), value, "write true or false, with no quotes")
    }

    /// The place of the word that was typed.
    fn one_of(&mut self, value: &Value, words: &[&str]) -> Option<usize> {
        let typed = plain(value.get_ref().as_str().unwrap_or_default());
        let found = words.iter().position(|word| *word == typed);
        self.expect(found, value, suggest(&typed, words.iter().copied()))
    }

    fn theme(&mut self, value: &Value) -> Option<Theme> {
        let name = plain(value.get_ref().as_str().unwrap_or_default());
        let name = name.trim_start_matches("high_");
        let found = Theme::ALL.into_iter().find(|theme| theme.name() == name);
        self.expect(found, value, suggest(name, Theme::ALL.map(Theme::name)))
    }

    fn repeat(&mut self, section: &Value) {
        for (name, value) in self.section(section, &["delay", "rate"]) {
            match (name, self.number(value, 1..=10_000)) {
                ("delay", Some(millis)) => self.settings.repeat_delay = millis,
                (_, Some(millis)) => self.settings.repeat_rate = millis,
                _ => {}
            }
        }
    }

    fn sound(&mut self, section: &Value) {
        for (name, value) in self.section(section, &["muted", "music", "volume"]) {
            if name == "muted" {
                self.settings.muted = self.switch(value).unwrap_or(false);
            } else if name == "music" {
                self.settings.music = self.switch(value).unwrap_or(false);
            } else if let Some(volume) = self.number(value, 0..=100) {
                self.settings.volume = volume;
            }
        }
    }

    /// The keys that a section gives these controls, and the controls that it gives an empty list.
    fn bindings(&mut self, section: &Value, controls: &[Control]) -> (Bindings<Key>, Vec<Control>) {
        let mut bindings = Bindings::default();
        let mut unbound = Vec::new();
        for (name, value) in self.section(section, &names(controls)) {
            let Some(control) = Control::named(name) else { continue };
            let mut keys = Vec::new();
            for item in one_or_many(value) {
                let Some(key) = self.key(item) else { continue };
                let rival = bindings.control(key).or(keys.contains(&key).then_some(control));
                let advice =
                    format!("it is the key for {} already", rival.map_or("", Control::name));
                keys.extend(self.expect(rival.is_none().then_some(key), item, advice));
            }
            if one_or_many(value).is_empty() {
                unbound.push(control);
            }
            bindings.bind(control, &keys);
        }
        (bindings, unbound)
    }

    fn keys(&mut self, section: &Value) {
        let (bindings, mut unbound) = self.bindings(section, &Control::ALL);
        self.settings.keys = self.settings.keys.with(&bindings);
        for &control in &unbound {
            self.settings.keys.bind(control, &[]);
        }
        // A player can do without these, and a file may have given their keys to other controls.
        unbound.extend([Control::EXTRA, Control::Fullscreen]);
        for control in Control::ALL.into_iter().filter(|control| !unbound.contains(control)) {
            if self.settings.keys.keys(control).next().is_none() {
                let name = control.name();
                let advice = format!("`{name}` is left with no key; add a line `{name} = \"...\"`");
                self.mistakes.push(self.file.at(section.span(), advice));
            }
        }
    }

    fn key(&mut self, item: &Value) -> Option<Key> {
        let name = word(item);
        let found = Key::named(name.trim()).or_else(|| Key::named(&plain(&name)));
        self.expect(found.or_else(|| Key::named(&name)), item, suggest(&name, Key::names()))
    }

    fn pads(&mut self, section: &Value, controls: &[Control]) -> Map<String, PadLayout> {
        let advice = "begin each pad with [pads.ID], as `brickconsole pads` shows it";
        let pads = self.expect(section.get_ref().as_table(), section, advice);
        let known = [names(controls), vec!["name"]].concat();
        let mut layouts = Map::new();
        for (id, pad) in pads.into_iter().flatten() {
            let mut pairs: Vec<(Signal, Control)> = Vec::new();
            for (name, value) in self.section(pad, &known) {
                let Some(control) = Control::named(name) else { continue };
                for item in one_or_many(value) {
                    let advice = "write a code as `brickconsole pads` shows it";
                    let signal = self.expect(word(item).parse().ok(), item, advice);
                    pairs.extend(signal.map(|signal| (signal, control)));
                }
            }
            let id = plain(id.get_ref());
            let is_id = id.len() == 32 && id.chars().all(|c| c.is_ascii_hexdigit());
            if self.expect(is_id.then_some(()), pad, advice).is_some() && !pairs.is_empty() {
                layouts.insert(id, pairs.into_iter().collect());
            }
        }
        layouts
    }

    fn games(&mut self, section: &Value) {
        let advice = "begin each game with its name, as in [games.tetris]";
        let games = self.expect(section.get_ref().as_table(), section, advice);
        for (name, value) in games.into_iter().flatten() {
            let name = name.get_ref().trim().to_lowercase();
            if self.expect(is_name(&name).then_some(()), value, advice).is_some() {
                let game = self.game(value);
                self.settings.games.insert(name, game);
            }
        }
    }

    fn game(&mut self, section: &Value) -> GameSettings {
        let mut game = GameSettings::default();
        let controls: Vec<Control> =
            Control::ALL.into_iter().filter(|control| control.is_for_play()).collect();
        for (name, value) in self.section(section, &["preset", "options", "keys", "pads"]) {
            match name {
                "preset" if one_or_many(value).is_empty() => {}
                "preset" => {
                    let names: Vec<&str> = PRESETS.iter().map(|preset| preset.name).collect();
                    game.preset = self.one_of(value, &names).map(|place| &PRESETS[place]);
                }
                "options" => game.options = self.options(value),
                "keys" => game.keys = self.bindings(value, &controls).0,
                _ => game.pads = self.pads(value, &controls),
            }
        }
        game
    }

    /// Only the cartridge knows which there are, so here any name will do.
    fn options(&mut self, section: &Value) -> BTreeMap<String, String> {
        let advice = "this is a [section], with a line such as size = \"large\" for each option";
        let table = self.expect(section.get_ref().as_table(), section, advice);
        let mut options = BTreeMap::new();
        for (name, value) in table.into_iter().flatten() {
            let [name, choice] =
                [name.get_ref(), &*word(value)].map(|word| word.trim().to_lowercase());
            let are_names = is_name(&name) && is_name(&choice);
            if !one_or_many(value).is_empty() {
                options.extend(self.expect(are_names.then_some((name, choice)), value, advice));
            }
        }
        options
    }
}

fn names(controls: &[Control]) -> Vec<&'static str> {
    controls.iter().map(|control| control.name()).collect()
}

fn one_or_many<'t>(value: &'t Value<'t>) -> &'t [Value<'t>] {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items)
}

/// Text, or a number that was typed without quotes.
fn word(value: &Value) -> String {
    let value = value.get_ref();
    value.as_str().or(value.as_integer().map(|number| number.as_str())).unwrap_or_default().into()
}
