//! The ways in which libraries differ, and the keys that name them in `roms.toml`.

use super::over::Over;
use brick_sdk::Button;
use brick_sdk::host::text;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits {
    /// The functions to call before all else, with spaces between.
    pub(super) init: String,
    /// Those to call before each update.
    pub(super) step: String,
    /// The C++ namespace of the two functions.
    pub(super) scope: String,
    /// What begins a game: keys, and `None` for an update with no key.
    pub(super) start: Vec<Option<Button>>,
    /// The `hold` that keys are sent with.
    pub(super) hold: bool,
    /// Action is sent with `hold` as it goes down, and without as it comes up.
    pub(super) boost: bool,
    pub(super) repeat: Vec<Button>,
    /// What `userInput` is given before each update, to say that no key is down.
    pub(super) idle: Option<i32>,
    /// The `hold` of a Down that is sent on a timer.
    pub(super) fall: Option<bool>,
    pub(super) pace: Pace,
    pub(super) border: bool,
    /// Rows above the twenty that are shown.
    pub(super) top: usize,
    /// The value of the cells that show where a piece will land, or 0.
    pub(super) ghost: u8,
    /// Rows and columns.
    pub(super) preview: (usize, usize),
    pub(super) over: Over,
    /// A file that it reads is made if it is missing.
    pub(super) files: bool,
    pub(super) repeatable: bool,
}

/// When updates come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Pace {
    /// On every tick and after every key: the library reads the clock, so more do no harm.
    Clock,
    /// So many milliseconds apart on average.
    Every(u32),
    /// Each is a step of the game, so they follow its `speed`.
    Speed,
}

pub(super) const USUAL_PACE: Pace = Pace::Every(50);
pub(super) const START: i32 = Button::Start as i32;
pub(super) const UP: i32 = Button::Up as i32;

impl Default for Habits {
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
            over: Over::Still,
            files: false,
            repeatable: false,
        }
    }
}

fn key_named(name: &str) -> Option<Button> {
    Button::ALL[..=Button::Action as usize].iter().copied().find(|key| key.name() == name)
}

impl Habits {
    pub const KEYS: [&str; 17] = [
        "init",
        "step",
        "scope",
        "start",
        "hold",
        "boost",
        "repeat",
        "idle",
        "fall",
        "pace",
        "border",
        "top",
        "ghost",
        "preview",
        "over",
        "files",
        "repeatable",
    ];

    /// Sets one of the [`KEYS`](Self::KEYS), or says which values it takes.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), &'static str> {
        let lower = value.trim().to_lowercase();
        let (word, words) = (lower.as_str(), lower.split([' ', ',']).filter(|w| !w.is_empty()));
        let flag = || word.parse::<bool>().or(Err("true or false"));
        let within = |text: &str, low: u32, high: u32| {
            text.parse().ok().filter(|n| (low..=high).contains(n))
        };
        match (key, word) {
            ("init", _) => self.init = value.trim().into(),
            ("step", _) => self.step = value.trim().into(),
            ("scope", _) => self.scope = value.trim().into(),
            ("start", _) => {
                let call =
                    |word| if word == "update" { Some(None) } else { key_named(word).map(Some) };
                let calls =
                    words.map(call).collect::<Option<Vec<_>>>().filter(|calls| calls.len() <= 8);
                self.start = calls.ok_or("up to 8 keys or updates, as in \"update start\"")?;
            }
            ("hold", _) => self.hold = flag()?,
            ("boost", _) => self.boost = flag()?,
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
                let millis = within(word, 1, 4000);
                self.pace =
                    Pace::Every(millis.ok_or("\"clock\", \"speed\", or 1 to 4000 milliseconds")?);
            }
            ("border", _) => self.border = flag()?,
            ("top", _) => self.top = within(word, 0, 8).ok_or("0 to 8")? as usize,
            ("ghost", _) => self.ghost = within(word, 0, 250).ok_or("0 to 250")? as u8,
            ("preview", "none") => self.preview = (0, 0),
            ("preview", _) => {
                let side = |text| within(text, 1, 5).map(|side| side as usize);
                let size =
                    word.split_once('x').and_then(|(rows, columns)| side(rows).zip(side(columns)));
                self.preview =
                    size.ok_or("\"none\", or rows and columns up to 5, as in \"2x4\"")?;
            }
            ("over", _) => self.over = word.parse()?,
            ("files", _) => self.files = flag()?,
            ("repeatable", _) => self.repeatable = flag()?,
            _ => return Err("nothing, as there is no such habit"),
        }
        Ok(())
    }

    /// The value of each of the [`KEYS`](Self::KEYS), as `roms.toml` would have it.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&'static str, toml::Value)> {
        let start: Vec<&str> =
            self.start.iter().map(|key| key.map_or("update", Button::name)).collect();
        let repeat: Vec<&str> = self.repeat.iter().map(|key| key.name()).collect();
        let values: [toml::Value; 17] = [
            self.init.as_str().into(),
            self.step.as_str().into(),
            self.scope.as_str().into(),
            start.join(" ").into(),
            self.hold.into(),
            self.boost.into(),
            if repeat.is_empty() { "none".into() } else { repeat.join(" ").into() },
            match self.idle {
                None => "none".into(),
                Some(START) => "start".into(),
                Some(UP) => "up".into(),
                Some(code) => code.into(),
            },
            self.fall.map_or("none", |hold| if hold { "held-down" } else { "down" }).into(),
            match self.pace {
                Pace::Clock => "clock".into(),
                Pace::Speed => "speed".into(),
                Pace::Every(millis) => millis.into(),
            },
            self.border.into(),
            (self.top as u32).into(),
            self.ghost.into(),
            match self.preview {
                (0, _) => "none".into(),
                (rows, columns) => format!("{rows}x{columns}").into(),
            },
            self.over.to_string().into(),
            self.files.into(),
            self.repeatable.into(),
        ];
        Self::KEYS.into_iter().zip(values)
    }

    /// The lines of `roms.toml` for those that are not the plainest.
    pub(super) fn unusual(&self) -> Vec<String> {
        let usual = Self { repeatable: true, ..Self::default() };
        let differing = self.entries().zip(usual.entries()).filter(|(ours, usual)| ours != usual);
        differing.map(|((key, value), _)| format!("{key} = {value}")).collect()
    }
}

/// The habits that the user has set, each known to be valid. The trial finds the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Given(Vec<(String, String)>);

impl Given {
    /// Takes a key with its value, or says what is wrong with it.
    pub fn add(&mut self, key: &str, value: &toml::Value) -> Result<(), String> {
        let plain =
            |value: &toml::Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let value = match value {
            toml::Value::Array(words) => words.iter().map(plain).collect::<Vec<_>>().join(" "),
            toml::Value::String(_) => plain(value),
            _ if matches!(key, "init" | "step" | "scope") => {
                return Err(format!("put the {key} in \"quotes\""));
            }
            _ => plain(value),
        };
        (Habits::default().set(key, &value)).map_err(|takes| {
            format!("`{key}` can't be {}; it takes {takes}", text::quoted(&value))
        })?;
        self.0.push((key.into(), value));
        Ok(())
    }

    pub(super) fn over(&self, mut habits: Habits) -> Habits {
        self.0.iter().for_each(|(key, value)| habits.set(key, value).unwrap_or_default());
        habits
    }

    pub(super) fn text(&self) -> String {
        self.0.iter().flat_map(|(key, value)| [key, "=", value, "\n"]).collect()
    }
}
