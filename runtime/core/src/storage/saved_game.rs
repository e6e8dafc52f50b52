//! A game that can be resumed, and its file.
//!
//! The file is small, and is replaced whole at each save. So that as few bytes are written in a
//! long game as in a short one, the host may keep the start of the tape in a second file, to which it only adds.

use crate::tape::Tape;
use crate::text::find_key;
use anyhow::Result;
use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{Input, Setup};
use brick_sdk::{Button, Rank};
use serde::{Deserialize, Serialize};

pub const VERSION: i64 = 2;

/// What there is to know of a saved game without opening it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SaveInfo {
    /// It names the file, and is not in it.
    #[serde(skip)]
    pub id: String,
    pub cartridge: String,
    pub variant: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub two_players: bool,
    /// How often this game has been saved.
    pub revision: u32,
    /// Of a cartridge's games, the one that was saved last has the highest. The host raises it to
    /// the time in milliseconds, so that this holds across consoles too.
    pub order: u64,
    /// The player has pressed a button other than Start in it.
    pub played: bool,
    /// It was on the screen when its console last saved it. False once the player leaves it.
    pub in_play: bool,
    /// The player has begun another game in its place, so Start no longer offers it.
    pub abandoned: bool,
    /// It was rewound, and sets no record.
    pub practice: bool,
    /// It has set the record, so the rest of its tape belongs with that.
    pub holds_record: bool,
    pub score: u32,
    /// The level that it has come to. Zero if the file doesn't say.
    pub level: u32,
    /// Tells what the score counts. A game from version 1 lacks it.
    pub rank: Option<Rank>,
    /// RFC 3339, in UTC. The host sets it.
    pub date: String,
}

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub info: SaveInfo,
    /// The game from its start, as a recording.
    pub tape: Tape,
    /// Where it stands, if the cartridge can save.
    pub checkpoint: Option<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: i64,
    #[serde(flatten)]
    info: SaveInfo,
    /// How many bytes of the second file come before `tape`.
    #[serde(default)]
    tape_offset: usize,
    /// In hex.
    #[serde(skip_serializing_if = "Option::is_none")]
    checkpoint: Option<String>,
    checksum: u32,
    tape: String,
}

fn checksum(checkpoint: Option<&[u8]>, tape: &str) -> u32 {
    super::crc32(&[checkpoint.unwrap_or_default(), tape.as_bytes()])
}

/// The file of a game whose whole tape is `tape`, of which the second file has `tape_offset` bytes.
pub fn encode(game: &SavedGame, tape: &str, tape_offset: usize) -> Result<String> {
    Ok(toml::to_string(&File {
        version: VERSION,
        info: game.info.clone(),
        tape_offset,
        checkpoint: game.checkpoint.as_ref().map(hex::encode),
        checksum: checksum(game.checkpoint.as_deref(), tape),
        tape: tape[tape_offset..].into(),
    })?)
}

/// Reads only the first file. `None` if it is plainly damaged.
pub fn decode_info(text: &str) -> Option<SaveInfo> {
    parse(text).map(|file| file.info)
}

/// `None` if either file is damaged.
pub fn decode(text: &str, second_file: &str) -> Option<SavedGame> {
    let file = parse(text)?;
    let checkpoint = file.checkpoint.map(hex::decode).transpose().ok()?;
    let tape = [second_file.get(..file.tape_offset)?, &file.tape].concat();
    if checksum(checkpoint.as_deref(), &tape) != file.checksum {
        return None;
    }
    Some(SavedGame { info: file.info, tape: Tape::from_text(&tape), checkpoint })
}

fn parse(text: &str) -> Option<File> {
    let mut file: File = toml::from_str(text).ok()?;
    if file.version == 1 {
        file.info = info_from_tape(&Tape::from_text(&file.tape), file.info);
    }
    Some(file)
}

/// Fills in what a tape can tell, for a file that lacks it.
fn info_from_tape(tape: &Tape, mut info: SaveInfo) -> SaveInfo {
    let mut setup = Setup::default();
    for step in tape.steps() {
        step.configure(&mut setup);
        info.played |= step.inputs().any(counts_as_play);
        match step {
            Step::Check { score, .. } => info.score = score,
            Step::Cartridge(id) if info.cartridge.is_empty() => info.cartridge = id,
            _ => {}
        }
    }
    // Whether its score is the record is seen when it is resumed.
    SaveInfo { variant: setup.variant, two_players: setup.players == 2, holds_record: true, ..info }
}

/// Whether this input makes a game one that the player has played.
pub fn counts_as_play(input: Input) -> bool {
    matches!(input, Input::Press(button) if button != Button::Start)
}

/// What can be read of a damaged game: its tape as far as the last `check` that is whole.
pub fn salvage(text: &str, second_file: &str) -> Option<SavedGame> {
    let number = |key: &str| usize::try_from(find_key(text, key)?.as_integer()?).ok();
    let start = number("tape_offset").and_then(|offset| second_file.get(..offset));
    let rest = text.split_once("\ntape = ").and_then(|(_, value)| value.split_once('\n'));
    // Without the offset, we can't tell where the second file's part ends and the rest begins.
    let whole = match (start, rest) {
        (Some(start), Some((_, rest))) => [start, rest].concat(),
        (None, Some((_, rest))) if second_file.is_empty() => rest.into(),
        _ => second_file.into(),
    };
    let lines = whole.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    let steps: Vec<Step> = lines.map_while(|line| Step::parse(line).ok()?).collect();
    let last_check = steps.iter().rposition(|step| matches!(step, Step::Check { .. }))?;
    if !matches!(steps[0], Step::Version(_)) {
        return None;
    }
    let tape = Tape::from_text(&tape::write(&steps[..=last_check]));
    let known = SaveInfo {
        revision: number("revision").unwrap_or(0) as u32,
        order: number("order").unwrap_or(0) as u64,
        practice: find_key(text, "practice") != Some(false.into()),
        ..SaveInfo::default()
    };
    Some(SavedGame { info: info_from_tape(&tape, known), tape, checkpoint: None })
}
