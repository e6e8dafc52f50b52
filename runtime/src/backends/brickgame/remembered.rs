//! The habits that a trial has found, kept in the cache until the library or its settings change.

use super::bench::Bench;
use super::symbols::Symbols;
use super::{Given, Habits, trial};
use crate::backends::Rom;
use crate::platform::guest;
use brick_sdk::host::Fault;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

const VERSION: i64 = 1;

pub(super) fn habits(rom: &Rom, library: &Path, cache: &Path) -> Result<Habits, Fault> {
    if !guest::REBINDS {
        // On the machine's own clock a trial would take minutes.
        let scope = Symbols::read(library).scopes().into_iter().next().unwrap_or_default();
        return Ok(Habits {
            repeatable: false,
            ..rom.habits.over(Habits { scope, ..Habits::default() })
        });
    }
    let bytes = fs::read(library)
        .map_err(|error| format!("can't be read: {}: {error}", library.display()))?;
    let mut checksum = crc32fast::Hasher::new();
    for part in [&bytes, rom.habits.text().as_bytes(), env!("CARGO_PKG_VERSION").as_bytes()] {
        checksum.update(part);
    }
    let checksum = i64::from(checksum.finalize());
    let path = cache.join(format!("{}.habits.toml", rom.file_stem()));
    let file: toml::Table =
        fs::read_to_string(&path).ok().and_then(|text| text.parse().ok()).unwrap_or_default();
    let number = |key: &str| file.get(key).and_then(toml::Value::as_integer);
    if (number("version"), number("checksum")) == (Some(VERSION), Some(checksum))
        && let Some(habits) = recall(&file)
    {
        return Ok(habits);
    }
    let mut bench = Bench::new(library, &rom.habits);
    let habits = trial::find(&mut bench, &Symbols::read(library))?;
    if !bench.stalled && number("version") <= Some(VERSION) {
        // A cache that can't be written costs only the next trial.
        let _ = write(&path, checksum, &habits);
    }
    Ok(habits)
}

fn recall(file: &toml::Table) -> Option<Habits> {
    let mut all = Given::default();
    for key in Habits::KEYS {
        all.add(key, file.get("habits")?.get(key)?).ok()?;
    }
    Some(all.over(Habits::default()))
}

fn write(path: &Path, checksum: i64, habits: &Habits) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    writeln!(file, "version = {VERSION}\nchecksum = {checksum}\n\n[habits]")?;
    habits.entries().try_for_each(|(key, value)| writeln!(file, "{key} = {value}"))?;
    file.persist(path)?;
    Ok(())
}
