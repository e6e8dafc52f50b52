//! The files of unfinished games: for each cartridge, one that was left and one that is in play.

use super::disk;
use crate::backends::Rom;
use crate::console::Kept;
use anyhow::Result;
use brick_sdk::host::tape;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const VERSION: i64 = 1;
const MAX_SIZE: u64 = 64 << 20;
const IN_PLAY: &str = ".playing.toml";

#[derive(Serialize, Deserialize)]
struct File {
    version: i64,
    cartridge: String,
    practice: bool,
    /// In hex.
    #[serde(skip_serializing_if = "Option::is_none")]
    checkpoint: Option<String>,
    /// CRC-32 of the checkpoint's bytes and then the tape's.
    checksum: u32,
    tape: String,
}

pub(super) enum Found {
    Nothing,
    Game(Kept),
    /// The file's bytes.
    Damaged(Vec<u8>),
}

/// One cartridge's two files.
#[derive(Clone)]
pub(super) struct Files {
    pub(super) left: PathBuf,
    pub(super) in_play: PathBuf,
}

impl Files {
    pub(super) fn of(folder: &Path, rom: &Rom) -> Self {
        let stem = rom.file_stem();
        Self { left: folder.join(format!("{stem}.toml")), in_play: folder.join(stem + IN_PLAY) }
    }
}

fn checksum(game: &Kept) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(game.checkpoint.as_deref().unwrap_or_default());
    hasher.update(game.tape.as_bytes());
    hasher.finalize()
}

/// A file's bytes. It fails for one that must be left untouched.
pub(super) fn bytes(path: &Path) -> Result<Option<Vec<u8>>> {
    let bytes = disk::read(path, MAX_SIZE)?;
    let head = bytes.as_deref().map_or(&[][..], |bytes| &bytes[..bytes.len().min(1024)]);
    disk::check_version(path, &String::from_utf8_lossy(head), VERSION)?;
    Ok(bytes)
}

pub(super) fn read(path: &Path) -> Result<Found> {
    let Some(bytes) = bytes(path)? else { return Ok(Found::Nothing) };
    Ok(decode(&bytes).map_or_else(|| Found::Damaged(bytes), Found::Game))
}

pub fn decode(bytes: &[u8]) -> Option<Kept> {
    let file: File = toml::from_slice(bytes).ok()?;
    let checkpoint = file.checkpoint.map(hex::decode).transpose().ok()?;
    let game = Kept { tape: file.tape, checkpoint, practice: file.practice };
    (checksum(&game) == file.checksum).then_some(game)
}

/// What can be read of a damaged file: its tape as far as the last `check` that is whole.
pub fn salvage(bytes: &[u8]) -> Option<Kept> {
    let text = String::from_utf8_lossy(bytes);
    let from_tape = &text[text.find("\ntape 1\n")? + 1..];
    let lines = from_tape.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    let steps: Vec<tape::Step> = lines.map_while(|line| tape::Step::parse(line).ok()?).collect();
    let last = steps.iter().rposition(|step| matches!(step, tape::Step::Check { .. }))?;
    let practice = !text.contains("\npractice = false\n");
    Some(Kept { tape: tape::write(&steps[..=last]), checkpoint: None, practice })
}

pub(super) fn write(path: &Path, cartridge: String, game: Kept) -> Result<()> {
    bytes(path)?;
    let (checksum, Kept { tape, checkpoint, practice }) = (checksum(&game), game);
    let checkpoint = checkpoint.map(hex::encode);
    let file = File { version: VERSION, cartridge, practice, checkpoint, checksum, tape };
    disk::replace(path, toml::to_string(&file)?.as_bytes())
}

pub(super) fn remove(path: &Path) -> Result<()> {
    Ok(bytes(path)?.map_or(Ok(()), |_| fs::remove_file(path))?)
}

/// Does nothing if there is no file `from`.
pub(super) fn rename(from: &Path, to: &Path) -> Result<()> {
    if bytes(from)?.is_some() {
        bytes(to)?;
        fs::rename(from, to)?;
    }
    Ok(())
}

/// The cartridges of the games in play that were written no earlier than `since`, latest first.
pub(super) fn in_play(folder: &Path, since: Option<SystemTime>) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .filter(|entry| entry.file_name().to_string_lossy().ends_with(IN_PLAY))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .filter(|file| Some(file.0) >= since)
        .collect();
    files.sort();
    let cartridge = |path: &Path| {
        let text = String::from_utf8_lossy(&disk::read(path, MAX_SIZE).ok()??).into_owned();
        let named = |line: &str| line.parse::<toml::Table>().ok()?.remove("cartridge");
        text.lines().take(4).find_map(named)?.as_str().map(String::from)
    };
    files.iter().rev().filter_map(|(_, path)| cartridge(path)).collect()
}
