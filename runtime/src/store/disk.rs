//! Reading and writing files so that nothing is lost, whenever the console is killed.

use crate::messages;
use anyhow::{Context, Result, bail};
use brick_core::text::{LenientToml, MAX_TOML, check_version};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, Instant, SystemTime};

/// The file in a folder that its writers lock.
pub const LOCK: &str = ".lock";

/// A file's bytes, or `None` if there is no such file.
pub fn read(path: &Path, most: u64) -> Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes)) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(error).with_context(|| format!("can't read {}", path.display())),
        Ok(length) if length as u64 > most => {
            bail!("{} is larger than the limit of {} KiB", path.display(), most / 1024)
        }
        Ok(_) => Ok(Some(bytes)),
    }
}

/// As [`read`], but it fails for a file whose version is newer than `known`.
pub fn read_versioned(path: &Path, most: u64, known: i64) -> Result<Option<Vec<u8>>> {
    let Some(bytes) = read(path, most)? else { return Ok(None) };
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]);
    check_version(path.display(), &head, known)?;
    Ok(Some(bytes))
}

/// A TOML file that a person has typed, or `None` if there is no such file.
pub fn read_lenient_toml(path: &Path) -> Result<Option<LenientToml>> {
    Ok(read(path, MAX_TOML)?.map(|bytes| LenientToml::new(path.display().to_string(), &bytes)))
}

/// Replaces a file whole or not at all, and doesn't return until that would outlast a power cut.
/// The file keeps its permissions, and a link to it stays a link.
///
/// Hold the file's [`lock`]: its draft has a fixed name, so that kills leave at most one behind.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let path = &follow_links(path);
    let folder = path.parent().unwrap_or(Path::new("."));
    // One for each file, as `roms.toml` and `settings.toml` share a folder but not a lock.
    let draft = folder.join(format!(".{}.draft", path.file_name().unwrap_or_default().display()));
    let write = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        // A console that was stopped may still have its draft open.
        let _ = fs::remove_file(&draft);
        let mut file = File::create_new(&draft)?;
        if let Ok(old) = path.metadata() {
            // Some file systems have no permissions.
            let _ = file.set_permissions(old.permissions());
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, path)?;
        // Not every platform can open a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    let written = write();
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.with_context(|| format!("can't write {}", path.display()))
}

/// Where a chain of links leads, even if there is no file there yet.
fn follow_links(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { break };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    path
}

/// Gives a file these bytes, and writes only from the first that differs. A kill can leave it half
/// done, so nothing may count on that part of the file yet.
pub fn patch(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        let mut old = Vec::new();
        (&file).take(bytes.len() as u64).read_to_end(&mut old)?;
        let same = common_start(&old, bytes);
        file.seek(SeekFrom::Start(same as u64))?;
        file.write_all(&bytes[same..])?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    };
    write().with_context(|| format!("can't write {}", path.display()))
}

/// How many bytes at the start are the same in both.
pub fn common_start(a: &[u8], b: &[u8]) -> usize {
    // Whole blocks compare many times faster than single bytes.
    const BLOCK: usize = 4096;
    let blocks = a.chunks_exact(BLOCK).zip(b.chunks_exact(BLOCK));
    let start = blocks.take_while(|(a, b)| a == b).count() * BLOCK;
    start + a[start..].iter().zip(&b[start..]).take_while(|(a, b)| a == b).count()
}

/// Does nothing if there is no such file.
pub fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.with_context(|| format!("can't remove {}", path.display())),
    }
}

/// Writes a file that must not be there yet.
pub fn create(path: &Path, text: &str) -> Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| File::create_new(path)?.write_all(text.as_bytes()))
        .with_context(|| format!("can't write {}", path.display()))
}

/// Keeps other consoles from writing in this folder until the result is dropped.
pub fn lock(folder: &Path) -> Result<File> {
    let lock = lock_within(&folder.join(LOCK), Duration::from_secs(10))?;
    lock.with_context(|| format!("can't write in {}: a stopped console holds it", folder.display()))
}

/// Locks a file until the result is dropped. `None` if someone else has it for all of `patience`.
pub fn lock_within(path: &Path, patience: Duration) -> Result<Option<File>> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Windows doesn't lock a file that is open only for appending.
    let open = || File::options().create(true).write(true).truncate(false).open(path);
    let file = fs::create_dir_all(folder).and_then(|()| open());
    let file = file.with_context(|| format!("can't write in {}", folder.display()))?;
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if began.elapsed() >= patience => return Ok(None),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
            Err(TryLockError::Error(error)) => {
                // On a file system without locks, writing is still better than not.
                warn_of_no_locks(path, &error);
                return Ok(Some(file));
            }
            Ok(()) => return Ok(Some(file)),
        }
    }
}

fn warn_of_no_locks(path: &Path, error: &io::Error) {
    static ONCE: Once = Once::new();
    let path = path.display();
    let cure = "run one console at a time, or name a folder on another disk with --home";
    ONCE.call_once(|| messages::warn(format!("can't lock {path}: {error}; {cure}")));
}

/// Copies a damaged file to a name beside it, and returns that. The same bytes get the same name.
pub fn set_aside(path: &Path) -> Result<PathBuf> {
    let bytes = fs::read(path).with_context(|| format!("can't read {}", path.display()))?;
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".damaged-{:08x}", crc32fast::hash(&bytes)));
    replace(Path::new(&name), &bytes)?;
    Ok(name.into())
}

/// Now, as the files give a date: RFC 3339, in UTC.
pub fn date() -> String {
    humantime::format_rfc3339_seconds(SystemTime::now()).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_files_of_one_folder_can_be_replaced_at_once() {
        let folder = tempfile::TempDir::new().unwrap();
        std::thread::scope(|scope| {
            for name in ["roms.toml", "settings.toml"] {
                let path = folder.path().join(name);
                scope.spawn(move || {
                    for _ in 0..50 {
                        replace(&path, name.as_bytes()).unwrap();
                        assert_eq!(fs::read_to_string(&path).unwrap(), name);
                    }
                });
            }
        });
    }
}
