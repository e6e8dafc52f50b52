//! Noticing that a source file has changed.
//!
//! It looks at the files' times, as that works on every file system and with every editor's way of
//! saving, and a game has few files.

use super::files;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

const PERIOD: Duration = Duration::from_millis(40);
/// A save may take several writes, or several files.
const DEBOUNCE: Duration = Duration::from_millis(10);

/// Each file's size and time.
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
        watch.seen = watch.list();
        watch
    }

    fn list(&self) -> Listing {
        let mut listing = Listing::new();
        for path in self.roots.iter().flat_map(|root| files::sources(root)) {
            if let Ok(file) = path.metadata() {
                listing.insert(path, (file.len(), file.modified().ok()));
            }
        }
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
            let now = self.list();
            if now == self.seen && changed {
                return;
            }
            changed |= now != self.seen;
            self.seen = now;
            // A large folder is looked at less often.
            std::thread::sleep(if changed { DEBOUNCE } else { PERIOD.max(began.elapsed() * 20) });
        }
    }
}
