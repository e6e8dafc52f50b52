//! Reading the settings. A mistake costs that one setting, and is always told.

use super::choices::{Settings, Theme, VERSION};
use crate::input::pad::PadLayout;
use crate::input::{Control, Key};
use crate::text::{LenientToml, Value, check_version, plain};
use brick_sdk::host::text::{quoted, suggest};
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
        let known = ["version", "theme", "fade", "repeat", "sound", "keys", "pads"];
        for (name, value) in self.file.entries(&table, &known, &mut self.mistakes) {
            match name {
                "version" => {
                    self.number(value, 1..=1);
                }
                "theme" => self.settings.theme = self.theme(value).unwrap_or(Theme::Classic),
                "fade" => self.settings.fade = self.switch(value).unwrap_or(true),
                "repeat" => self.repeat(value),
                "sound" => self.sound(value),
                "keys" => self.keys(value),
                _ => self.pads(value),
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

    fn keys(&mut self, section: &Value) {
        let mut taken: Vec<(Key, Control)> = Vec::new();
        // A player can do without these, and a file may have given their keys to other controls.
        let mut unbound = vec![Control::EXTRA, Control::Fullscreen];
        for (name, value) in self.section(section, &Control::ALL.map(Control::name)) {
            let Some(control) = Control::named(name) else { continue };
            let mut keys = Vec::new();
            for item in one_or_many(value) {
                let Some(key) = self.key(item) else { continue };
                let rival = taken.iter().find(|pair| pair.0 == key).map(|pair| pair.1.name());
                let advice = format!("it is the key for {} already", rival.unwrap_or_default());
                keys.extend(self.expect(rival.is_none().then_some(key), item, advice));
                taken.push((key, control));
            }
            if one_or_many(value).is_empty() {
                unbound.push(control);
            } else if keys.is_empty() {
                continue;
            }
            self.settings.keys.bind(control, &keys);
        }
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

    fn pads(&mut self, section: &Value) {
        let advice = "begin each pad with [pads.ID], as `brickconsole pads` shows it";
        let pads = self.expect(section.get_ref().as_table(), section, advice);
        let known: Vec<&str> =
            Control::ALL.map(Control::name).into_iter().chain(["name"]).collect();
        for (id, pad) in pads.into_iter().flatten() {
            let mut layout = PadLayout::new();
            for (name, value) in self.section(pad, &known) {
                let Some(control) = Control::named(name) else { continue };
                for item in one_or_many(value) {
                    let advice = "write a code as `brickconsole pads` shows it";
                    let signal = self.expect(word(item).parse().ok(), item, advice);
                    layout.extend(signal.map(|signal| (signal, control)));
                }
            }
            let id = plain(id.get_ref());
            let is_id = id.len() == 32 && id.chars().all(|c| c.is_ascii_hexdigit());
            if self.expect(is_id.then_some(()), pad, advice).is_some() && !layout.is_empty() {
                self.settings.pads.insert(id, layout);
            }
        }
    }
}

fn one_or_many<'t>(value: &'t Value<'t>) -> &'t [Value<'t>] {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items)
}

/// Text, or a number that was typed without quotes.
fn word(value: &Value) -> String {
    let value = value.get_ref();
    value.as_str().or(value.as_integer().map(|number| number.as_str())).unwrap_or_default().into()
}
