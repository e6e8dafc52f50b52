//! Reading and writing files so that nothing is lost, whenever the console is killed.

use anyhow::{Context, Result, bail};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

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

/// Replaces a file whole or not at all, and doesn't return until that would outlast a power cut.
/// Hold the file's [`lock`]: its draft has a fixed name, so that kills leave at most one behind.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    // A link, as into a dotfiles folder, stays one.
    let path = &path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(Path::new("."));
    // One for each file, as `roms.toml` and `settings.toml` share a folder but not a lock.
    let draft = folder.join(format!(".{}.draft", path.file_name().unwrap_or_default().display()));
    let write = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, path)?;
        // Not every platform can open a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    write()
        .inspect_err(|_| drop(fs::remove_file(&draft)))
        .with_context(|| format!("can't write {}", path.display()))
}

/// Writes a file that must not be there yet.
pub fn create(path: &Path, text: &str) -> Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| File::create_new(path)?.write_all(text.as_bytes()))
        .with_context(|| format!("can't write {}", path.display()))
}

/// Keeps other consoles from writing in this home until the result is dropped.
pub fn lock(folder: &Path) -> Result<File> {
    let open = || {
        fs::create_dir_all(folder)?;
        File::options().create(true).append(true).open(folder.join(".lock"))
    };
    let file = open().with_context(|| format!("can't write in {}", folder.display()))?;
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if began.elapsed() > Duration::from_secs(10) => {
                bail!("can't write in {}: a stopped console holds it", folder.display())
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
            // On a file system without locks, writing is still better than not.
            _ => return Ok(file),
        }
    }
}

/// The name for a copy of these bytes beside `path`. The same bytes get the same name.
pub fn aside(path: &Path, why: &str, bytes: &[u8]) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{why}-{:08x}", crc32fast::hash(bytes)));
    name.into()
}

/// Fails if a TOML file of ours says that it is newer than `known`, even if the rest can't be read.
pub fn check_version(path: &Path, text: &str, known: i64) -> Result<()> {
    let head = text.lines().take_while(|line| !line.trim_start().starts_with('['));
    let version = head.take(32).find_map(|line| {
        line.to_lowercase().parse::<toml::Table>().ok()?.get("version")?.as_integer()
    });
    match version {
        Some(version) if version > known => bail!(
            "{} is in version {version}, from a newer console, and is left untouched; \
             update brickconsole to use it",
            path.display()
        ),
        _ => Ok(()),
    }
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
