//! The one text format for input: reading and writing its lines.

use super::text::{cut, quoted, suggest};
use super::{Input, MAX_LEVELS, MAX_MEMORY, RepeatRate, Setup, is_name};
use crate::{Button, HEIGHT, Point, SECOND, Screen, WIDTH};
use std::fmt;
use std::ops::RangeInclusive;

/// The newest version of the format.
pub const VERSION: u32 = 2;
/// The most ticks in one step: a day.
pub const MAX_TICKS: u32 = 24 * 60 * 60 * SECOND;
/// The most bytes in one line, but for those that give a cartridge's memory.
const MAX_PLAIN_LINE: usize = 8192;
/// The most bytes in any line.
pub const MAX_LINE: usize = MAX_PLAIN_LINE + 2 * MAX_MEMORY;
/// The longest repeat delay or rate, in ticks.
pub const MAX_REPEAT: u32 = 10 * SECOND;

/// One line of a tape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Version(u32),
    Cartridge(String),
    Seed(u64),
    Variant(u32),
    Level(u32),
    Players(u32),
    Repeat(RepeatRate),
    Option {
        name: String,
        choice: String,
    },
    /// What the cartridge remembers when the next game begins.
    Memory(Vec<u8>),
    /// What it remembers from now on, in the game in play.
    Recall(Vec<u8>),
    Input(Input),
    Tap(Button),
    Hold(Button, u32),
    Restart,
    Rewind(u32),
    Show,
    /// What the score and the picture were here, when the tape was recorded.
    Check {
        score: u32,
        digest: u32,
    },
}

/// Each step's first word, and how the line goes.
const FORMS: &[(&str, &str)] = &[
    ("tap", "tap BUTTON"),
    ("press", "press BUTTON"),
    ("release", "release BUTTON"),
    ("hold", "hold BUTTON TICKS"),
    ("wait", "wait TICKS"),
    ("point", "point X Y"),
    ("player", "player NUMBER"),
    ("restart", "restart"),
    ("rewind", "rewind TICKS"),
    ("show", "show"),
    ("tape", "tape VERSION"),
    ("cartridge", "cartridge NAME"),
    ("seed", "seed NUMBER"),
    ("variant", "variant NUMBER"),
    ("level", "level NUMBER"),
    ("players", "players NUMBER"),
    ("repeat", "repeat DELAY RATE"),
    ("option", "option NAME CHOICE"),
    ("memory", "memory HEX"),
    ("recall", "recall HEX"),
    ("check", "check SCORE DIGEST"),
];

impl Step {
    /// The step on a line; `None` if it is blank or a comment. An error says how to put it right.
    pub fn parse(line: &str) -> Result<Option<Self>, String> {
        let is_memory =
            || ["memory", "recall"].contains(&&*cut(line.trim_start(), 6).to_lowercase());
        if line.len() > MAX_PLAIN_LINE && !is_memory() {
            return Err(format!(
                "the line is longer than {MAX_PLAIN_LINE} bytes; put one step on a line"
            ));
        }
        let line = line.trim_start_matches('\u{feff}').trim();
        let code = line.split('#').next().unwrap_or_default();
        let mut words = code.split_whitespace();
        let Some(first) = words.next() else { return Ok(None) };
        let Some(&(verb, form)) = FORMS.iter().find(|(verb, _)| first.eq_ignore_ascii_case(verb))
        else {
            let hint = match button(first) {
                Ok(button) => format!("did you mean `tap {button}`?"),
                Err(_) => suggest(first, FORMS.iter().map(|form| form.0)),
            };
            return Err(format!("{} is not a step; {hint}", quoted(first)));
        };
        let ticks = |word: &str| number(word, "a number of ticks", 0..=MAX_TICKS);
        let repeat = |word: &str| number(word, "a number of ticks", 1..=MAX_REPEAT);
        Ok(Some(match (verb, words.next(), words.next(), words.next()) {
            ("tap", Some(b), None, _) => Self::Tap(button(b)?),
            ("press", Some(b), None, _) => Self::Input(Input::Press(button(b)?)),
            ("release", Some(b), None, _) => Self::Input(Input::Release(button(b)?)),
            ("hold", Some(b), Some(n), None) => Self::Hold(button(b)?, ticks(n)?),
            ("wait", Some(n), None, _) => Self::Input(Input::Wait(ticks(n)?)),
            ("point", Some(x), Some(y), None) => Self::Input(Input::PointAt(Point::new(
                number(x, "a column", 0..=WIDTH - 1)?,
                number(y, "a row", 0..=HEIGHT - 1)?,
            ))),
            ("player", Some(n), None, _) => {
                Self::Input(Input::Player(number(n, "a player", 1..=2)?))
            }
            ("players", Some(n), None, _) => {
                Self::Players(number(n, "a number of players", 1..=2)?)
            }
            ("restart", None, ..) => Self::Restart,
            ("rewind", Some(n), None, _) => Self::Rewind(ticks(n)?),
            ("show", None, ..) => Self::Show,
            ("tape", Some(n), None, _) => Self::Version(version(n)?),
            ("cartridge", Some(_), ..) => Self::Cartridge(name(&line[first.len()..])?),
            ("seed", Some(n), None, _) => Self::Seed(number(n, "a seed", 0..=u64::MAX)?),
            ("variant", Some(n), None, _) => Self::Variant(number(n, "a variant", 1..=99)?),
            ("level", Some(n), None, _) => Self::Level(number(n, "a level", 1..=MAX_LEVELS)?),
            ("repeat", Some(delay), Some(rate), None) => {
                Self::Repeat(RepeatRate { delay: repeat(delay)?, rate: repeat(rate)? })
            }
            ("option", Some(name), Some(choice), None) => {
                Self::Option { name: name.to_lowercase(), choice: choice.to_lowercase() }
            }
            ("memory", digits, None, _) => Self::Memory(memory(digits.unwrap_or_default())?),
            ("recall", digits, None, _) => Self::Recall(memory(digits.unwrap_or_default())?),
            ("check", Some(score), Some(digest), None) => Self::Check {
                score: number(score, "a score", 0..=u32::MAX)?,
                digest: u32::from_str_radix(digest, 16)
                    .map_err(|_| format!("{} is not eight hex digits", quoted(digest)))?,
            },
            _ => return Err(format!("{} should have the form `{form}`", quoted(code.trim()))),
        }))
    }

    /// What the step does to the buttons and the clock. `tap` and `hold` let go of the button
    /// first, so that their press counts even if it was down.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + use<> {
        use Input::{Press, Release, Wait};
        let inputs = match *self {
            Self::Input(input) => [Some(input), None, None, None],
            Self::Tap(b) => [Some(Release(b)), Some(Press(b)), None, Some(Release(b))],
            Self::Hold(b, ticks) => [Release(b), Press(b), Wait(ticks), Release(b)].map(Some),
            _ => [None; 4],
        };
        inputs.into_iter().flatten()
    }

    /// The ticks that the step takes.
    pub fn ticks(&self) -> u32 {
        match *self {
            Self::Input(Input::Wait(ticks)) | Self::Hold(_, ticks) => ticks,
            _ => 0,
        }
    }

    /// Changes `setup` if this is one of the steps that do, and says whether it was.
    pub fn configure(&self, setup: &mut Setup) -> bool {
        match *self {
            Self::Seed(seed) => setup.seed = seed,
            Self::Variant(variant) => setup.variant = variant,
            Self::Level(level) => setup.level = level,
            Self::Players(players) => setup.players = players,
            Self::Repeat(repeat) => setup.repeat = repeat,
            Self::Option { ref name, ref choice } => {
                setup.options.insert(name.clone(), choice.clone());
            }
            Self::Memory(ref bytes) => setup.memory = bytes.clone(),
            _ => return false,
        }
        true
    }
}

fn button(word: &str) -> Result<Button, String> {
    let found = Button::ALL.iter().find(|button| word.eq_ignore_ascii_case(button.name()));
    found.copied().ok_or_else(|| {
        let hint = suggest(word, Button::ALL.iter().map(|button| button.name()));
        format!("{} is not a button; {hint}", quoted(word))
    })
}

fn number<T>(word: &str, what: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: std::str::FromStr + PartialOrd + fmt::Display,
{
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = (range.start(), range.end());
        format!("{} is not {what}; use a whole number from {least} to {most}", quoted(word))
    })
}

fn memory(digits: &str) -> Result<Vec<u8>, String> {
    hex::decode(digits).ok().filter(|bytes| bytes.len() <= MAX_MEMORY).ok_or_else(|| {
        format!(
            "{} is not a memory; that is up to {MAX_MEMORY} pairs of hex digits",
            quoted(digits)
        )
    })
}

fn version(word: &str) -> Result<u32, String> {
    match number(word, "a version", 1..=u32::MAX)? {
        known @ ..=VERSION => Ok(known),
        newer => Err(format!(
            "the tape is in version {newer}, and this console reads up to {VERSION}; update it"
        )),
    }
}

/// The rest of a `cartridge` line. Quotes protect a `#` in a path.
fn name(rest: &str) -> Result<String, String> {
    let rest = rest.trim();
    match rest.strip_prefix('"') {
        Some(inner) => (inner.rsplit_once('"').map(|(name, _)| name.to_owned()))
            .ok_or_else(|| "the cartridge's name lacks its closing `\"`".into()),
        None => Ok(rest.split('#').next().unwrap_or_default().trim().to_owned()),
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Version(version) => write!(f, "tape {version}"),
            Self::Cartridge(name) if is_name(name) => write!(f, "cartridge {name}"),
            Self::Cartridge(path) => write!(f, "cartridge \"{}\"", super::text::clean_line(path)),
            Self::Seed(seed) => write!(f, "seed {seed}"),
            Self::Variant(variant) => write!(f, "variant {variant}"),
            Self::Level(level) => write!(f, "level {level}"),
            Self::Players(players) => write!(f, "players {players}"),
            Self::Input(Input::Player(player)) => write!(f, "player {player}"),
            Self::Repeat(repeat) => write!(f, "repeat {} {}", repeat.delay, repeat.rate),
            Self::Input(Input::Press(button)) => write!(f, "press {button}"),
            Self::Input(Input::Release(button)) => write!(f, "release {button}"),
            Self::Input(Input::Wait(ticks)) => write!(f, "wait {ticks}"),
            Self::Input(Input::PointAt(at)) => write!(f, "point {} {}", at.x, at.y),
            Self::Tap(button) => write!(f, "tap {button}"),
            Self::Hold(button, ticks) => write!(f, "hold {button} {ticks}"),
            Self::Option { name, choice } => write!(f, "option {name} {choice}"),
            Self::Memory(bytes) => f.write_str(format!("memory {}", hex::encode(bytes)).trim_end()),
            Self::Recall(bytes) => f.write_str(format!("recall {}", hex::encode(bytes)).trim_end()),
            Self::Restart => write!(f, "restart"),
            Self::Rewind(ticks) => write!(f, "rewind {ticks}"),
            Self::Show => write!(f, "show"),
            Self::Check { score, digest } => write!(f, "check {score} {digest:08x}"),
        }
    }
}

/// Every step of a whole tape. An error begins with `line N:`.
pub fn parse(tape: &str) -> Result<Vec<Step>, String> {
    let steps = tape.lines().zip(1..).filter_map(|(line, number): (&str, usize)| {
        Step::parse(line).map_err(|error| format!("line {number}: {error}")).transpose()
    });
    steps.collect()
}

/// Player 2's score, and their screen if they have one of their own.
pub type SecondPlayer<'a> = (u32, Option<&'a Screen>);

/// The `check` line for this score and picture. How it is worked out must never change.
pub fn check(score: u32, screen: &Screen, second: Option<SecondPlayer>) -> Step {
    let mut digest = add_screen(0x811c_9dc5, screen);
    if let Some((score, screen)) = second {
        digest = score.to_le_bytes().into_iter().fold(digest, fnv_1a);
        digest = screen.into_iter().fold(digest, add_screen);
    }
    Step::Check { score, digest }
}

fn add_screen(digest: u32, screen: &Screen) -> u32 {
    let boxes = [Some(screen.next()), screen.hold()].into_iter().flatten().flatten().flatten();
    let cells = screen.field().rows().iter().flatten().chain(boxes);
    let bytes = (cells.flat_map(|&cell| u16::from(cell).to_le_bytes()))
        .chain(screen.cursor().map_or([255; 2], |at| [at.x as u8, at.y as u8]))
        .chain(screen.caption().bytes());
    bytes.fold(digest, fnv_1a)
}

fn fnv_1a(digest: u32, byte: u8) -> u32 {
    (digest ^ u32::from(byte)).wrapping_mul(0x0100_0193)
}

/// The lines that begin a recording. It says version 1 if they need no more, so that an older
/// console plays it too.
pub fn header(cartridge: &str, setup: &Setup) -> Vec<Step> {
    let needs_2 = setup.level > 10
        || setup.players > 1
        || !setup.options.is_empty()
        || !setup.memory.is_empty();
    let mut steps = vec![
        Step::Version(if needs_2 { 2 } else { 1 }),
        Step::Cartridge(cartridge.into()),
        Step::Seed(setup.seed),
        Step::Variant(setup.variant),
        Step::Level(setup.level),
        Step::Repeat(setup.repeat),
    ];
    if setup.players > 1 {
        steps.push(Step::Players(setup.players));
    }
    for (name, choice) in setup.options.clone() {
        steps.push(Step::Option { name, choice });
    }
    if !setup.memory.is_empty() {
        steps.push(Step::Memory(setup.memory.clone()));
    }
    steps
}

/// Adds a step to the end of a tape, joining it with those before where one line says both.
pub fn push(tape: &mut Vec<Step>, step: Step) {
    use Input::{Press, Release, Wait};
    let (replaced, joined) = match (&tape[..], &step) {
        (_, Step::Input(Wait(0))) => return,
        ([.., Step::Input(Wait(a))], Step::Input(Wait(b))) if a.saturating_add(*b) <= MAX_TICKS => {
            (1, Step::Input(Wait(a + b)))
        }
        ([.., Step::Rewind(a)], Step::Rewind(b)) if a.saturating_add(*b) <= MAX_TICKS => {
            (1, Step::Rewind(a + b))
        }
        ([.., Step::Input(Press(a))], Step::Input(Release(b))) if a == b => (1, Step::Tap(*a)),
        ([.., Step::Input(Press(a)), Step::Input(Wait(n))], Step::Input(Release(b))) if a == b => {
            (2, Step::Hold(*a, *n))
        }
        _ => (0, step),
    };
    tape.truncate(tape.len() - replaced);
    tape.push(joined);
}

/// The steps as text, one a line.
pub fn write<'a>(steps: impl IntoIterator<Item = &'a Step>) -> String {
    use fmt::Write;
    steps.into_iter().fold(String::new(), |mut text, step| {
        let _ = writeln!(text, "{step}");
        text
    })
}
