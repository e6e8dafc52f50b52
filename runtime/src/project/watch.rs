//! Noticing that a source file has changed.
//!
//! It looks at the files' times, as that works on every file system and with every editor's way of
//! saving, and a game has few files.

use super::compiler::is_library;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

const PERIOD: Duration = Duration::from_millis(40);
/// A save may take several writes, or several files.
const SETTLING: Duration = Duration::from_millis(10);

type Listing = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

pub struct Watch {
    roots: Vec<PathBuf>,
    /// What the console itself is writing.
    own: Option<PathBuf>,
    seen: Listing,
}

impl Watch {
    /// Watches these files, and all in these folders but `own`, from now on.
    pub fn new(roots: Vec<PathBuf>, own: Option<&Path>) -> Self {
        let mut watch = Self { roots, own: own.map(PathBuf::from), seen: Listing::new() };
        watch.seen = watch.look();
        watch
    }

    fn look(&self) -> Listing {
        let mut listing = list(&self.roots);
        if let Some(own) = self.own.as_ref().and_then(|own| own.canonicalize().ok()) {
            listing.remove(&own);
        }
        listing
    }

    /// Returns once something has changed since the last call.
    pub fn wait(&mut self) {
        let mut changed = false;
        loop {
            let began = Instant::now();
            let now = self.look();
            if now == self.seen && changed {
                return;
            }
            changed |= now != self.seen;
            self.seen = now;
            // A large folder is looked at less often.
            std::thread::sleep(if changed { SETTLING } else { PERIOD.max(began.elapsed() * 20) });
        }
    }
}

pub(super) fn list(roots: &[PathBuf]) -> Listing {
    let (mut listing, mut paths) = (Listing::new(), roots.to_vec());
    while let Some(path) = paths.pop() {
        let Ok(file) = path.metadata() else { continue };
        if !file.is_dir() {
            listing.insert(path, (file.len(), file.modified().ok()));
        // A link to a folder may lead in a circle.
        } else if !path.is_symlink() || roots.contains(&path) {
            let entries = path.read_dir().into_iter().flatten().flatten();
            paths.extend(entries.map(|entry| entry.path()).filter(|path| is_source(path)));
        }
    }
    listing
}

/// Not what a build writes, nor what an editor keeps beside a file.
fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let built = matches!(&*name, "target" | "build" | "Cargo.lock") || name.ends_with(".o");
    let hidden = name.starts_with(['.', '#']) && name != super::sdk_copy::FOLDER;
    !(built || hidden || name.ends_with('~') || is_library(path))
}
