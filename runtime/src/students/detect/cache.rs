//! Detected quirks, kept in the cache until the library or its settings change.

use super::{runner::Runner, search};
use crate::backends::Rom;
use crate::store::disk;
use crate::students::quirks::{KEYS, Quirks};
use crate::students::symbols::Symbols;
use crate::students::system;
use brick_sdk::host::Fault;
use std::fs;
use std::path::Path;

const VERSION: i64 = 1;

/// Reads the library's quirks from `cache`, or detects them.
pub fn quirks(rom: &Rom, library: &Path, cache: &Path) -> Result<Quirks, Fault> {
    let symbols = Symbols::read(library);
    let scope = symbols.best_scope().unwrap_or_default();
    let mut entry = Quirks::of_entry(&rom.extras)?.with("scope", scope);
    if !system::CAN_REBIND {
        // On the machine's own clock, detection would take minutes.
        entry.repeatable = false;
        return Ok(entry);
    }
    let mut inputs = fs::read(library)
        .map_err(|error| format!("can't be read: {}: {error}", library.display()))?;
    inputs.extend(format!("{:?}{}", rom.extras, env!("CARGO_PKG_VERSION")).bytes());
    let checksum = i64::from(crc32fast::hash(&inputs));

    let path = cache.join(format!("{}.habits.toml", rom.file_stem()));
    let file: toml::Table =
        fs::read_to_string(&path).unwrap_or_default().parse().unwrap_or_default();
    let number = |key: &str| file.get(key).and_then(toml::Value::as_integer);
    let is_current = number("version") == Some(VERSION) && number("checksum") == Some(checksum);
    if is_current && let Some(quirks) = read(&file, entry.clone()) {
        return Ok(quirks);
    }
    let runner = Runner::new(library);
    let quirks = search::find(&runner, entry, &symbols)?;
    if !runner.stalled.get() && number("version") <= Some(VERSION) {
        let habits = KEYS.map(|(key, ..)| quirks.line(key)).join("\n");
        let head = format!("version = {VERSION}\nchecksum = {checksum}");
        let text = format!("{head}\ndies_at_end = {}\n\n[habits]\n{habits}\n", quirks.dies_at_end);
        // If the cache can't be written, they are detected again next time.
        let _ = disk::lock(cache).and_then(|_lock| disk::replace(&path, text.as_bytes()));
    }
    Ok(quirks)
}

fn read(file: &toml::Table, mut quirks: Quirks) -> Option<Quirks> {
    quirks.dies_at_end = file.get("dies_at_end")?.as_bool()?;
    for (key, ..) in KEYS {
        quirks.set(key, file.get("habits")?.get(key)?).ok()?;
    }
    Some(quirks)
}
