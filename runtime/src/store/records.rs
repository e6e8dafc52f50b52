//! The file `scores.toml`, and the tape of each record in it.

use super::disk;
use super::home::Home;
use crate::backends::Rom;
use anyhow::Result;
use brick_core::storage::scores::{Record, Scores, VERSION, beats};
use brick_core::tape::Tape;

const MAX_SIZE: u64 = 16 << 20;

/// Fails for a file that must not be written: one that is newer, or can't be read at all.
pub fn read(home: &Home) -> Result<Scores> {
    let bytes = disk::read_versioned(&home.scores(), MAX_SIZE, VERSION)?;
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
    let held = scores.find(&record.key()).cloned();
    let [usual, spare] = tape_names(&record);
    let tape = tape.map(|tape| tape.to_string());
    let mut store = |record: &Record| {
        scores.offer(record.clone());
        disk::replace(&home.scores(), scores.encode()?.as_bytes())
    };

    if beats(record.rank, record.score, held.as_ref().map(|held| held.score)) {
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
    } else if let Some(held) = held.filter(|held| held.score == record.score) {
        record = held;
    } else {
        return Ok(());
    }

    if let Some(tape) = tape.filter(|_| finished) {
        disk::replace(&home.data.join(&usual), tape.as_bytes())?;
        if record.tape.as_ref() != Some(&usual) {
            store(&Record { tape: Some(usual), ..record })?;
        }
        disk::remove(&home.data.join(spare))?;
    }
    Ok(())
}

/// Relative to the data folder. Records whose titles differ get files that differ.
fn tape_names(record: &Record) -> [String; 2] {
    let cartridge = Rom::file_stem_of(&record.cartridge);
    let mut variant = Rom::name_from(&record.variant);
    variant.extend(record.level.map(|level| format!("-{level}")));
    let mark = crc32fast::hash(record.key().title().as_bytes());
    // With options there can be thousands of records, which need the whole mark.
    let mark = if record.options.is_empty() { mark & 0xffff } else { mark };
    ["", ".2"].map(|copy| format!("tapes/{cartridge}.{variant}-{mark:04x}{copy}.tape"))
}
