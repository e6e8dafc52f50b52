//! Reading and writing files so that nothing is lost when a handheld's battery runs out.

use anyhow::{Context, Result, bail};
use brick_core::storage::crc32;
use brick_core::text::check_version;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::SystemTime;

/// `None` if there is no such file. Fails for one of more than `most` bytes.
pub fn read(path: &Path, most: u64) -> Result<Option<Vec<u8>>> {
    if path.metadata().is_ok_and(|file| file.len() > most) {
        bail!("{} is larger than the limit of {} KiB", path.display(), most / 1024);
    }
    match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        read => read.map(Some).with_context(|| format!("can't read {}", path.display())),
    }
}

pub fn read_text(path: &Path, most: u64) -> Result<Option<String>> {
    Ok(read(path, most)?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

/// Fails for a file whose version is newer than `known`. Such a file must never be written.
pub fn read_versioned(path: &Path, most: u64, known: i64) -> Result<Option<String>> {
    let text = read_text(path, most)?;
    check_version(path.display(), text.as_deref().unwrap_or_default(), known)?;
    Ok(text)
}

/// Replaces a file whole or not at all. Its draft has a fixed name, so that power cuts leave at
/// most one behind.
pub fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let draft = folder.join(format!(".{}.draft", path.file_name().unwrap_or_default().display()));
    let write = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut file = File::create(&draft)?;
        file.write_all(bytes.as_ref())?;
        file.sync_all()?;
        drop(file);
        fs::rename(&draft, path)?;
        // Not every system can open a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    write().with_context(|| format!("can't write {}", path.display()))
}

/// Does nothing if there is no such file.
pub fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.with_context(|| format!("can't remove {}", path.display())),
    }
}

/// Copies a damaged file to a name beside it. The same bytes get the same name.
pub fn set_aside(path: &Path) -> Result<()> {
    // Its size was checked when it was found to be damaged.
    let Some(bytes) = read(path, u64::MAX)? else { return Ok(()) };
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".damaged-{:08x}", crc32(&[&bytes])));
    replace(Path::new(&name), bytes)
}

/// Now, in milliseconds since 1970.
pub fn millis() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

/// Now, as the files give a date: RFC 3339, in UTC.
pub fn date() -> String {
    // A handheld with no clock may be set to before 1970, which has no such text.
    let now = SystemTime::now().max(SystemTime::UNIX_EPOCH);
    humantime::format_rfc3339_seconds(now).to_string()
}
