//! The ways in which libraries differ, and the keys that name them in `roms.toml`. The manual
//! calls them habits.

use brick_sdk::Button;
use brick_sdk::host::text;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Quirks {
    /// The functions to call before all else, with spaces between.
    pub init: String,
    /// Those to call before each update.
    pub step: String,
    /// The C++ namespace of the two functions.
    pub scope: String,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pace {
    /// On every tick and after every key: the library reads the clock, so more do no harm.
    Clock,
    /// So many milliseconds apart on average.
    Every(u32),
    /// Each is a step of the game, so they follow its `speed`.
    Speed,
}

/// How a library shows that its game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum EndSign {
    Pause(i32),
    Level(i32),
    Speed(i32),
    NoField,
    NoPreview,
    /// It gives no sign, and just stops.
    Still,
    /// It may stand still and yet go on.
    Never,
}

impl EndSign {
    pub fn name(self) -> String {
        match self {
            Self::Pause(value) => format!("pause={value}"),
            Self::Level(value) => format!("level={value}"),
            Self::Speed(value) => format!("speed={value}"),
            Self::NoField => "no-field".into(),
            Self::NoPreview => "no-preview".into(),
            Self::Still => "still".into(),
            Self::Never => "never".into(),
        }
    }

    fn named(name: &str) -> Option<Self> {
        let value = name.split_once('=').and_then(|(_, value)| value.parse().ok()).unwrap_or(0);
        let valued = [Self::Pause(value), Self::Level(value), Self::Speed(value)];
        let plain = [Self::NoField, Self::NoPreview, Self::Still, Self::Never];
        valued.into_iter().chain(plain).find(|sign| sign.name() == name)
    }
}

pub const USUAL_PACE: Pace = Pace::Every(50);
pub const START: i32 = Button::Start as i32;
pub const UP: i32 = Button::Up as i32;

impl Default for Quirks {
    fn default() -> Self {
        Self {
            init: String::new(),
            step: String::new(),
            scope: String::new(),
            start: vec![Some(Button::Start)],
            hold: false,
            boost: false,
            repeat: vec![Button::Left, Button::Right],
            idle: None,
            fall: None,
            pace: USUAL_PACE,
            border: false,
            top: 0,
            ghost: 0,
            preview: (4, 4),
            over: EndSign::Still,
            files: false,
            repeatable: false,
        }
    }
}

fn key_named(name: &str) -> Option<Button> {
    Button::ALL[..=Button::Action as usize].iter().copied().find(|key| key.name() == name)
}

fn number_in(text: &str, range: RangeInclusive<usize>) -> Option<usize> {
    text.parse().ok().filter(|number| range.contains(number))
}

impl Quirks {
    /// Sets a key, or says which values it takes.
    fn set(&mut self, key: &str, value: &str) -> Result<(), &'static str> {
        let lower = value.trim().to_lowercase();
        let word = lower.as_str();
        let words = word.split([' ', ',']).filter(|word| !word.is_empty());
        let flag = word.parse::<bool>().or(Err("true or false"));
        match (key, word) {
            ("init", _) => self.init = value.trim().into(),
            ("step", _) => self.step = value.trim().into(),
            ("scope", _) => self.scope = value.trim().into(),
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
            ("over", _) => {
                self.over = EndSign::named(&word.replace(' ', "")).ok_or(
                    "\"pause=N\", \"level=N\", \"speed=N\", \"no-field\", \"no-preview\", \
                     \"still\" or \"never\"",
                )?;
            }
            ("files", _) => self.files = flag?,
            ("repeatable", _) => self.repeatable = flag?,
            _ => return Err("nothing, as there is no such habit"),
        }
        Ok(())
    }

    /// Each key with its value, as `roms.toml` would have it.
    pub fn entries(&self) -> [(&'static str, toml::Value); 17] {
        let start: Vec<_> =
            self.start.iter().map(|key| key.map_or("update", Button::name)).collect();
        let repeat: Vec<_> = self.repeat.iter().map(|key| key.name()).collect();
        let idle = match self.idle {
            None => "none".into(),
            Some(START) => "start".into(),
            Some(UP) => "up".into(),
            Some(code) => code.into(),
        };
        let fall = self.fall.map_or("none", |hold| if hold { "held-down" } else { "down" });
        let pace = match self.pace {
            Pace::Clock => "clock".into(),
            Pace::Speed => "speed".into(),
            Pace::Every(millis) => millis.into(),
        };
        let (rows, columns) = self.preview;
        [
            ("init", self.init.as_str().into()),
            ("step", self.step.as_str().into()),
            ("scope", self.scope.as_str().into()),
            ("start", start.join(" ").into()),
            ("hold", self.hold.into()),
            ("boost", self.boost.into()),
            ("repeat", if repeat.is_empty() { "none".into() } else { repeat.join(" ").into() }),
            ("idle", idle),
            ("fall", fall.into()),
            ("pace", pace),
            ("border", self.border.into()),
            ("top", (self.top as u32).into()),
            ("ghost", self.ghost.into()),
            ("preview", if rows == 0 { "none".into() } else { format!("{rows}x{columns}").into() }),
            ("over", self.over.name().into()),
            ("files", self.files.into()),
            ("repeatable", self.repeatable.into()),
        ]
    }

    /// The lines of `roms.toml` for those that are not the plainest.
    pub fn unusual(&self) -> Vec<String> {
        let usual = Self { repeatable: true, ..Self::default() }.entries();
        let differing = self.entries().into_iter().filter(|entry| !usual.contains(entry));
        differing.map(|(key, value)| format!("{key} = {value}")).collect()
    }
}

/// The quirks that the user has set, each known to be valid. Detection finds the rest.
#[derive(Default)]
pub struct QuirkOverrides(Vec<(String, String)>);

impl QuirkOverrides {
    /// Takes a key with its value, or says what is wrong with it.
    pub fn add(&mut self, key: &str, value: &toml::Value) -> Result<(), String> {
        let unquoted =
            |value: &toml::Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let value = match value {
            toml::Value::Array(words) => words.iter().map(unquoted).collect::<Vec<_>>().join(" "),
            _ if !value.is_str() && matches!(key, "init" | "step" | "scope") => {
                return Err(format!("put the {key} in \"quotes\""));
            }
            _ => unquoted(value),
        };
        if let Err(takes) = Quirks::default().set(key, &value) {
            return Err(format!("`{key}` can't be {}; it takes {takes}", text::quoted(&value)));
        }
        self.0.push((key.into(), value));
        Ok(())
    }

    pub fn apply(&self, mut quirks: Quirks) -> Quirks {
        for (key, value) in &self.0 {
            let _ = quirks.set(key, value);
        }
        quirks
    }

    /// What the cache's checksum covers.
    pub fn text(&self) -> String {
        self.0.iter().map(|(key, value)| format!("{key}={value}\n")).collect()
    }
}
