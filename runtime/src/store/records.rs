//! The file `scores.toml`, and the tape of each record in it.

use super::disk;
use super::home::Home;
use crate::backends::Rom;
use anyhow::Result;
use brick_core::storage::scores::VERSION;
use brick_core::storage::{Record, Scores, max_size};
use brick_core::tape::Tape;
use std::path::{Path, PathBuf};

/// Fails for a file that must not be written: one that is newer, or can't be read at all.
pub fn read(home: &Home) -> Result<Scores> {
    let bytes = disk::read_versioned(&home.scores(), max_size::SCORES, VERSION)?;
    Ok(bytes.map(|bytes| Scores::decode(&bytes)).unwrap_or_default())
}

/// Sets a damaged file aside, replaces it by what can be read, and says so. Hold the lock.
pub fn repair(home: &Home) -> Result<Option<String>> {
    let scores = read(home)?;
    if !scores.damaged {
        return Ok(None);
    }
    let path = home.scores();
    let aside = disk::set_aside(&path)?;
    disk::replace(&path, scores.encode()?.as_bytes())?;
    Ok(Some(format!(
        "{} is damaged: {} of its records could be read, and it is set aside as {}",
        path.display(),
        scores.records.len(),
        aside.display()
    )))
}

/// The file is read again, for what another console has put in it. Hold the lock.
///
/// Wherever a kill comes, the record names a whole tape with just that score. For that a record has
/// two tapes while its game lasts. The one that the file doesn't name is brought up to date, which
/// takes only the new lines, and then the file is changed to name it.
pub(super) fn write(
    home: &Home,
    mut record: Record,
    tape: Option<Tape>,
    finished: bool,
) -> Result<()> {
    let mut scores = read(home)?;
    if scores.damaged {
        disk::set_aside(&home.scores())?;
    }
    if !scores.admits(&record) {
        return Ok(());
    }
    let held = scores.find(&record).cloned();
    let [usual, spare] = tape_names(&record);
    let tape = tape.map(|tape| tape.to_string());
    let mut store = |record: &Record| -> Result<()> {
        let gone = scores.offer(record.clone()).and_then(|gone| gone.tape);
        disk::replace(&home.scores(), scores.encode()?.as_bytes())?;
        let is_ours = |name: &String| [&usual, &spare].contains(&name);
        let gone = gone.filter(|name| !is_ours(name)).and_then(|name| tape_path(home, &name));
        gone.map_or(Ok(()), |path| disk::remove(&path))
    };

    if let Some(held) = held.clone().filter(|held| held.score == record.score) {
        record = Record { last_level: record.last_level, ..held };
    } else {
        record.date = disk::date();
        let mut tape_written = Ok(());
        if let Some(tape) = &tape {
            let in_use = held.and_then(|held| held.tape);
            let free = if in_use.as_ref() == Some(&usual) { &spare } else { &usual };
            tape_written = disk::patch(&home.data.join(free), tape.as_bytes());
            record.tape = tape_written.is_ok().then(|| free.clone());
        }
        // The score matters more than its tape.
        store(&record)?;
        tape_written?;
    }

    if let Some(tape) = tape.filter(|_| finished) {
        disk::replace(&home.data.join(&usual), tape.as_bytes())?;
        record.tape = Some(usual.clone());
        store(&record)?;
        disk::remove(&home.data.join(&spare))?;
    }
    Ok(())
}

/// The text of the tape that is stored with a record.
pub fn read_tape(home: &Home, wanted: &Record) -> Result<Option<String>> {
    let scores = read(home)?;
    let name = scores.find(wanted).and_then(|record| record.tape.as_ref());
    let Some(path) = name.and_then(|name| tape_path(home, name)) else { return Ok(None) };
    let bytes = disk::read(&path, max_size::RECORD_TAPE)?;
    Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

/// `None` for a name outside the folder of tapes. Whatever the scores say, we touch no other file.
fn tape_path(home: &Home, name: &str) -> Option<PathBuf> {
    (Path::new(name).parent()? == Path::new("tapes")).then(|| home.data.join(name))
}

/// Relative to the data folder. Each game in each table has files of its own.
fn tape_names(record: &Record) -> [String; 2] {
    let cartridge = Rom::file_stem_of(&record.cartridge);
    let mut variant = Rom::name_from(&record.variant);
    variant.extend(record.level.map(|level| format!("-{level}")));
    let mark = crc32fast::hash((record.key().title() + &record.game).as_bytes());
    ["", ".2"].map(|copy| format!("tapes/{cartridge}.{variant}-{mark:08x}{copy}.tape"))
}
