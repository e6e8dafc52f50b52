//! The ways in which libraries differ, and the keys that name them in `roms.toml`. The manual
//! calls them habits.

use brick_sdk::Button;
use brick_sdk::host::text::quoted;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

const NAMES: &str = "names in \"quotes\"";
const FLAG: &str = "true or false";
const SIGNS: &str =
    r#""pause=N", "level=N", "speed=N", "no-field", "no-preview", "still" or "never""#;
/// Each key, with its plainest value and the values that it takes.
pub const KEYS: [(&str, &str, &str); 17] = [
    ("init", "", NAMES),
    ("step", "", NAMES),
    ("scope", "", NAMES),
    ("start", "start", r#"up to 8 keys or updates, as in "update start""#),
    ("hold", "false", FLAG),
    ("boost", "false", FLAG),
    ("repeat", "left right", r#""none", or keys as in "left right down""#),
    ("idle", "none", r#""none", a key such as "up", or a number"#),
    ("fall", "none", r#""none", "down" or "held-down""#),
    ("pace", "50", r#""clock", "speed", or 1 to 4000 milliseconds"#),
    ("border", "false", FLAG),
    ("top", "0", "0 to 8"),
    ("ghost", "0", "0 to 250"),
    ("preview", "4x4", r#""none", or rows and columns up to 5, as in "2x4""#),
    ("over", "still", SIGNS),
    ("files", "false", FLAG),
    ("repeatable", "true", FLAG),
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

fn sign_named(name: &str) -> Option<EndSign> {
    match name.split_once('=').unwrap_or((name, "")) {
        ("pause", number) => number.parse().ok().map(EndSign::Pause),
        ("level", number) => number.parse().ok().map(EndSign::Level),
        ("speed", number) => number.parse().ok().map(EndSign::Speed),
        ("no-field", "") => Some(EndSign::NoField),
        ("no-preview", "") => Some(EndSign::NoPreview),
        ("still", "") => Some(EndSign::Still),
        ("never", "") => Some(EndSign::Never),
        _ => None,
    }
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
        Ok(KEYS.iter().fold(quirks, |quirks, (key, plainest, _)| quirks.with(key, plainest)))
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
        let known = KEYS.iter().find(|known| known.0 == key);
        let (_, _, takes) = known.ok_or_else(|| format!("there is no habit {}", quoted(key)))?;
        if !self.fixed.contains(key) {
            let text = unquoted(value);
            let parsed = self.parse(key, &text.to_lowercase());
            if parsed.is_none() || *takes == NAMES && !value.is_str() && !value.is_array() {
                return Err(format!("`{key}` can't be {}; it takes {takes}", quoted(&text)));
            }
            self.texts.insert(key.into(), text);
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

    fn parse(&mut self, key: &str, word: &str) -> Option<()> {
        let words = word.split([' ', ',']).filter(|word| !word.is_empty());
        let call = |word| if word == "update" { Some(None) } else { key_named(word).map(Some) };
        match (key, word) {
            ("start", _) if words.clone().count() > 8 => return None,
            ("start", _) => self.start = words.map(call).collect::<Option<_>>()?,
            ("hold", _) => self.hold = word.parse().ok()?,
            ("boost", _) => self.boost = word.parse().ok()?,
            ("repeat", "none") => self.repeat.clear(),
            ("repeat", _) => self.repeat = words.map(key_named).collect::<Option<_>>()?,
            ("idle", "none") => self.idle = None,
            ("idle", _) if key_named(word).is_none() => self.idle = Some(word.parse().ok()?),
            ("idle", _) => self.idle = key_named(word).map(|key| key as i32),
            ("fall", "none") => self.fall = None,
            ("fall", "down") => self.fall = Some(false),
            ("fall", "held-down") => self.fall = Some(true),
            ("pace", "clock") => self.pace = Pace::Clock,
            ("pace", "speed") => self.pace = Pace::Speed,
            ("pace", _) => self.pace = Pace::Every(number_in(word, 1..=4000)? as u32),
            ("border", _) => self.border = word.parse().ok()?,
            ("top", _) => self.top = number_in(word, 0..=8)?,
            ("ghost", _) => self.ghost = number_in(word, 0..=250)? as u8,
            ("preview", "none") => self.preview = (0, 0),
            ("preview", _) => {
                let (rows, columns) = word.split_once('x')?;
                self.preview = (number_in(rows, 1..=5)?, number_in(columns, 1..=5)?);
            }
            ("over", _) => self.over = sign_named(&word.replace(' ', ""))?,
            ("files", _) => self.files = word.parse().ok()?,
            ("repeatable", _) => self.repeatable = word.parse().ok()?,
            // These name functions or their namespace, which only the library can check.
            ("init" | "step" | "scope", _) => {}
            _ => return None,
        }
        Some(())
    }
}
