//! The ways in which libraries differ, and the keys that name them in `roms.toml`. The manual
//! calls them habits.

use brick_sdk::Button;
use brick_sdk::host::text::quoted;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

/// Each key with its plainest value.
pub const KEYS: [(&str, &str); 17] = [
    ("init", ""),
    ("step", ""),
    ("scope", ""),
    ("start", "start"),
    ("hold", "false"),
    ("boost", "false"),
    ("repeat", "left right"),
    ("idle", "none"),
    ("fall", "none"),
    ("pace", "50"),
    ("border", "false"),
    ("top", "0"),
    ("ghost", "0"),
    ("preview", "4x4"),
    ("over", "still"),
    ("files", "false"),
    ("repeatable", "true"),
];

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Quirks {
    /// Each key's value as it was written. The fields below are read from it.
    texts: BTreeMap<String, String>,
    /// The keys that the user has set, which detection leaves alone.
    pub fixed: BTreeSet<String>,
    /// It crashes if it is called after its game is over. Only detection sets this.
    pub dies_at_end: bool,
    /// What begins a game: keys, and `None` for an update with no key.
    pub start: Vec<Option<Button>>,
    /// The `hold` that keys are sent with.
    pub hold: bool,
    /// Action is sent with `hold` as it goes down, and without as it comes up.
    pub boost: bool,
    pub repeat: Vec<Button>,
    /// What `userInput` is given before each update, to say that no key is down.
    pub idle: Option<i32>,
    /// The `hold` of a Down that is sent on a timer.
    pub fall: Option<bool>,
    pub pace: Pace,
    pub border: bool,
    /// Rows above the twenty that are shown.
    pub top: usize,
    /// The value of the cells that show where a piece will land, or 0.
    pub ghost: u8,
    /// Rows and columns.
    pub preview: (usize, usize),
    pub over: EndSign,
    /// A file that it reads is made if it is missing.
    pub files: bool,
    pub repeatable: bool,
}

/// When updates come.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pace {
    /// On every tick and after every key: the library reads the clock, so more do no harm.
    #[default]
    Clock,
    /// So many milliseconds apart on average.
    Every(u32),
    /// Each is a step of the game, so they follow its `speed`.
    Speed,
}

/// How a library shows that its game is over.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum EndSign {
    Pause(i32),
    Level(i32),
    Speed(i32),
    NoField,
    NoPreview,
    /// It gives no sign, and just stops.
    #[default]
    Still,
    /// It may stand still and yet go on.
    Never,
}

const END_SIGNS: &str =
    r#""pause=N", "level=N", "speed=N", "no-field", "no-preview", "still" or "never""#;

fn unquoted(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) => text.trim().into(),
        toml::Value::Array(words) => words.iter().map(unquoted).join(" "),
        _ => value.to_string(),
    }
}

fn key_named(name: &str) -> Option<Button> {
    Button::ALL[..=Button::Action as usize].iter().copied().find(|key| key.name() == name)
}

fn number_in(text: &str, range: RangeInclusive<usize>) -> Option<usize> {
    text.parse().ok().filter(|number| range.contains(number))
}

impl Quirks {
    /// The plainest, but for the keys in a library's entry. It fails with what is wrong with one.
    pub fn of_entry(keys: &[(String, toml::Value)]) -> Result<Self, String> {
        let mut quirks = Self::default();
        for (key, value) in keys {
            quirks.set(key, value)?;
            quirks.fixed.insert(key.clone());
        }
        Ok(KEYS.iter().fold(quirks, |quirks, (key, plainest)| quirks.with(key, plainest)))
    }

    /// A copy with a value of detection's, unless the user has set that key.
    pub fn with(&self, key: &str, value: impl ToString) -> Self {
        let mut quirks = self.clone();
        let outcome = quirks.set(key, &value.to_string().into());
        debug_assert_eq!(outcome, Ok(()));
        quirks
    }

    /// Sets a key unless it is fixed, or says what is wrong with the value.
    pub fn set(&mut self, key: &str, value: &toml::Value) -> Result<(), String> {
        if !value.is_str() && !value.is_array() && matches!(key, "init" | "step" | "scope") {
            return Err(format!("put the {key} in \"quotes\""));
        }
        if !self.fixed.contains(key) {
            let value = unquoted(value);
            let refusal = |takes| format!("`{key}` can't be {}; it takes {takes}", quoted(&value));
            self.parse(key, &value).map_err(refusal)?;
            self.texts.insert(key.into(), value);
        }
        Ok(())
    }

    /// A key's line in `roms.toml`, where only numbers and flags have no quotes.
    pub fn line(&self, key: &str) -> String {
        let text = self.text(key);
        let bare = text.parse().ok().filter(|it: &toml::Value| it.is_bool() || it.is_integer());
        format!("{key} = {}", bare.unwrap_or_else(|| text.into()))
    }

    pub fn text(&self, key: &str) -> &str {
        &self.texts[key]
    }

    /// It fails with the values that the key takes.
    fn parse(&mut self, key: &str, value: &str) -> Result<(), &'static str> {
        let lower = value.to_lowercase();
        let word = lower.as_str();
        let words = word.split([' ', ',']).filter(|word| !word.is_empty());
        let flag = word.parse::<bool>().or(Err("true or false"));
        match (key, word) {
            // These name functions or their namespace, which only the library can check.
            ("init" | "step" | "scope", _) => {}
            ("start", _) => {
                let call =
                    |word| if word == "update" { Some(None) } else { key_named(word).map(Some) };
                let calls: Option<Vec<_>> = words.map(call).collect();
                let calls = calls.filter(|calls| calls.len() <= 8);
                self.start = calls.ok_or("up to 8 keys or updates, as in \"update start\"")?;
            }
            ("hold", _) => self.hold = flag?,
            ("boost", _) => self.boost = flag?,
            ("repeat", "none") => self.repeat.clear(),
            ("repeat", _) => {
                let keys = words.map(key_named).collect::<Option<_>>();
                self.repeat = keys.ok_or("\"none\", or keys as in \"left right down\"")?;
            }
            ("idle", "none") => self.idle = None,
            ("idle", _) => {
                let code = key_named(word).map(|key| key as i32).or(word.parse().ok());
                self.idle = Some(code.ok_or("\"none\", a key such as \"up\", or a number")?);
            }
            ("fall", "none") => self.fall = None,
            ("fall", "down") => self.fall = Some(false),
            ("fall", "held-down") => self.fall = Some(true),
            ("fall", _) => return Err("\"none\", \"down\" or \"held-down\""),
            ("pace", "clock") => self.pace = Pace::Clock,
            ("pace", "speed") => self.pace = Pace::Speed,
            ("pace", _) => {
                let pace = number_in(word, 1..=4000).map(|millis| Pace::Every(millis as u32));
                self.pace = pace.ok_or("\"clock\", \"speed\", or 1 to 4000 milliseconds")?;
            }
            ("border", _) => self.border = flag?,
            ("top", _) => self.top = number_in(word, 0..=8).ok_or("0 to 8")?,
            ("ghost", _) => self.ghost = number_in(word, 0..=250).ok_or("0 to 250")? as u8,
            ("preview", "none") => self.preview = (0, 0),
            ("preview", _) => {
                let (rows, columns) = word.split_once('x').unwrap_or_default();
                let size = number_in(rows, 1..=5).zip(number_in(columns, 1..=5));
                self.preview =
                    size.ok_or("\"none\", or rows and columns up to 5, as in \"2x4\"")?;
            }
            ("over", "no-field") => self.over = EndSign::NoField,
            ("over", "no-preview") => self.over = EndSign::NoPreview,
            ("over", "still") => self.over = EndSign::Still,
            ("over", "never") => self.over = EndSign::Never,
            ("over", _) => {
                let (name, number) = word.split_once('=').unwrap_or_default();
                self.over = match (name.trim(), number.trim().parse()) {
                    ("pause", Ok(number)) => EndSign::Pause(number),
                    ("level", Ok(number)) => EndSign::Level(number),
                    ("speed", Ok(number)) => EndSign::Speed(number),
                    _ => return Err(END_SIGNS),
                };
            }
            ("files", _) => self.files = flag?,
            ("repeatable", _) => self.repeatable = flag?,
            _ => return Err("nothing, as there is no such habit"),
        }
        Ok(())
    }
}
