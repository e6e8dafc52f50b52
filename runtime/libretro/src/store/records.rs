//! The file `scores.toml`, and the tape of each record in it.

use super::disk;
use super::home::Home;
use anyhow::Result;
use brick_core::storage::scores::VERSION;
use brick_core::storage::{Record, Scores, crc32, max_size};
use brick_core::tape::Tape;
use std::path::{Path, PathBuf};

pub struct NewRecord {
    pub record: Record,
    /// For the file that the record names.
    pub tape: Option<Tape>,
}

fn path(home: &Home) -> PathBuf {
    home.data.join("scores.toml")
}

/// Fails for a file that must not be written: one that is newer, or can't be read at all.
pub fn read(home: &Home, warnings: &mut Vec<String>) -> Result<Scores> {
    let text = disk::read_versioned(&path(home), max_size::SCORES, VERSION)?;
    let scores = text.map(|text| Scores::decode(text.as_bytes())).unwrap_or_default();
    if scores.damaged {
        let count = scores.records.len();
        warnings
            .push(format!("{} is damaged: {count} records could be read", path(home).display()));
    }
    Ok(scores)
}

/// A game has one place in a table, so frames that are played again add nothing.
///
/// New tapes come first and old ones go last, so the file never names a tape that is missing.
pub fn write(home: &Home, new: Vec<NewRecord>) -> Result<()> {
    if new.is_empty() {
        return Ok(());
    }
    let mut scores = read(home, &mut Vec::new())?;
    if scores.damaged {
        disk::set_aside(&path(home))?;
    }
    let mut old_tapes = Vec::new();
    let mut tapes_written = Ok(());
    for NewRecord { mut record, tape } in new {
        let is_held = scores.find(&record).is_some_and(|held| held.score == record.score);
        if !scores.admits(&record) || is_held && tape.is_none() {
            continue;
        }
        let file = record.tape.take().and_then(|name| Some((tape_path(home, &name)?, name)));
        if let (Some((path, name)), Some(tape)) = (file, tape) {
            // The score matters more than its tape.
            let written = disk::replace(&path, tape.to_string());
            record.tape = written.is_ok().then_some(name);
            tapes_written = tapes_written.and(written);
        }
        old_tapes.extend(scores.offer(record).and_then(|gone| gone.tape));
    }
    disk::replace(&path(home), scores.encode()?)?;
    old_tapes.retain(|name| scores.records.iter().all(|record| record.tape.as_ref() != Some(name)));
    for path in old_tapes.iter().filter_map(|name| tape_path(home, name)) {
        disk::remove(&path)?;
    }
    tapes_written
}

/// A game that is rewound can end with several scores, and each has a tape of its own.
pub fn tape_name(record: &Record) -> String {
    let mark = crc32(&[record.key().title().as_bytes(), record.game.as_bytes()]);
    format!("tapes/{}.{mark:08x}-{}.tape", record.cartridge, record.score)
}

pub fn read_tape(home: &Home, name: &str) -> Result<Option<String>> {
    tape_path(home, name).map_or(Ok(None), |path| disk::read_text(&path, max_size::RECORD_TAPE))
}

/// `None` for a name outside the folder of tapes. Whatever the scores say, we touch no other file.
fn tape_path(home: &Home, name: &str) -> Option<PathBuf> {
    (Path::new(name).parent()? == Path::new("tapes")).then(|| home.data.join(name))
}
