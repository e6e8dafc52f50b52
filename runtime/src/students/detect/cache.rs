//! Detected quirks, kept in the cache until the library or its settings change.

use super::runner::Runner;
use super::search;
use crate::backends::Rom;
use crate::students::quirks::{QuirkOverrides, Quirks};
use crate::students::symbols::Symbols;
use crate::students::system;
use brick_sdk::host::Fault;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

const VERSION: i64 = 1;

/// Reads the library's quirks from `cache`, or detects them.
pub fn quirks(rom: &Rom, library: &Path, cache: &Path) -> Result<Quirks, Fault> {
    let mut overrides = QuirkOverrides::default();
    for (key, value) in &rom.extras {
        overrides.add(key, value)?;
    }
    if !system::CAN_REBIND {
        // On the machine's own clock, detection would take minutes.
        let scope = Symbols::read(library).scopes().into_iter().next().unwrap_or_default();
        let quirks = overrides.apply(Quirks { scope, ..Quirks::default() });
        return Ok(Quirks { repeatable: false, ..quirks });
    }
    let mut inputs = fs::read(library)
        .map_err(|error| format!("can't be read: {}: {error}", library.display()))?;
    inputs.extend(overrides.text().bytes());
    inputs.extend(env!("CARGO_PKG_VERSION").bytes());
    let checksum = i64::from(crc32fast::hash(&inputs));

    let path = cache.join(format!("{}.habits.toml", rom.file_stem()));
    let file: toml::Table =
        fs::read_to_string(&path).unwrap_or_default().parse().unwrap_or_default();
    let number = |key: &str| file.get(key).and_then(toml::Value::as_integer);
    let is_current = number("version") == Some(VERSION) && number("checksum") == Some(checksum);
    if is_current && let Some(quirks) = read(&file) {
        return Ok(quirks);
    }
    let mut runner = Runner::new(library, overrides);
    let quirks = search::find(&mut runner, &Symbols::read(library))?;
    if !runner.stalled && number("version") <= Some(VERSION) {
        // If the cache can't be written, they are detected again next time.
        let _ = write(&path, checksum, &quirks);
    }
    Ok(quirks)
}

fn read(file: &toml::Table) -> Option<Quirks> {
    let mut all = QuirkOverrides::default();
    for (key, _) in Quirks::default().entries() {
        all.add(key, file.get("habits")?.get(key)?).ok()?;
    }
    Some(all.apply(Quirks::default()))
}

fn write(path: &Path, checksum: i64, quirks: &Quirks) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    writeln!(file, "version = {VERSION}\nchecksum = {checksum}\n\n[habits]")?;
    for (key, value) in quirks.entries() {
        writeln!(file, "{key} = {value}")?;
    }
    file.persist(path)?;
    Ok(())
}
