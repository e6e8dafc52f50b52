//! Files in the browser's storage, which several tabs share with no lock.
//!
//! Nothing stored is ever changed. Each write adds a version of a file under a name of its own, and
//! removes only the versions that it was made from. So if two tabs write one file, both versions
//! stay, and whoever reads them decides what to do.
//!
//! The console holds a copy of it all, so that reading never waits.

use std::collections::BTreeMap;

/// A version's name is its file's path, this, and a stamp that sorts by time.
const SEPARATOR: char = '#';

/// What the page has yet to do to the browser's storage.
#[derive(Default)]
pub struct Changes {
    pub put: BTreeMap<String, String>,
    pub remove: Vec<String>,
}

#[derive(Default)]
pub struct Versions {
    /// The text of each, by its name.
    all: BTreeMap<String, String>,
    changes: Changes,
    /// Sets this console's stamps apart from those of others.
    pub console: u32,
    /// In milliseconds since 1970.
    pub now: u64,
    /// The time in the latest stamp that has been seen. A new one is later, whatever the clock says.
    latest: u64,
}

pub fn path_of(name: &str) -> &str {
    name.split(SEPARATOR).next().unwrap_or(name)
}

pub fn stamp_of(name: &str) -> &str {
    name.rsplit(SEPARATOR).next().unwrap_or(name)
}

impl Versions {
    /// Takes in what other tabs have done.
    pub fn follow(&mut self, added: BTreeMap<String, String>, removed: &[String]) {
        for name in removed {
            self.all.remove(name);
        }
        for (name, text) in added {
            let time = stamp_of(&name).split('-').next().and_then(|time| time.parse().ok());
            self.latest = self.latest.max(time.unwrap_or(0));
            self.all.insert(name, text);
        }
    }

    /// The name and the text of each version whose name begins so. A file's oldest comes first.
    pub fn under(&self, prefix: &str) -> Vec<(&str, &str)> {
        let from = self.all.range(prefix.to_owned()..);
        let found = from.take_while(|(name, _)| name.starts_with(prefix));
        found.map(|(name, text)| (name.as_str(), text.as_str())).collect()
    }

    /// The versions of one file, the oldest first.
    pub fn of(&self, path: &str) -> Vec<(&str, &str)> {
        self.under(&format!("{path}{SEPARATOR}"))
    }

    pub fn newest(&self, path: &str) -> Option<(&str, &str)> {
        self.of(path).pop()
    }

    /// Adds a version beside any others, and returns its name.
    pub fn add(&mut self, path: &str, text: String) -> String {
        self.latest = self.now.max(self.latest + 1);
        let name = format!("{path}{SEPARATOR}{:015}-{:08x}", self.latest, self.console);
        self.changes.put.insert(name.clone(), text.clone());
        self.all.insert(name.clone(), text);
        name
    }

    pub fn remove(&mut self, name: &str) {
        let was_there = self.all.remove(name).is_some();
        if was_there && self.changes.put.remove(name).is_none() {
            self.changes.remove.push(name.into());
        }
    }

    /// Removes each version of the file that this console knows of.
    pub fn remove_file(&mut self, path: &str) {
        let names: Vec<String> = self.of(path).into_iter().map(|(name, _)| name.into()).collect();
        for name in names {
            self.remove(&name);
        }
    }

    /// Adds a version in place of those that this console knows of.
    pub fn replace(&mut self, path: &str, text: String) {
        self.remove_file(path);
        self.add(path, text);
    }

    pub fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }
}
