//! `scores.toml`: a table of the best games of each variant, and in a puzzle of each level.

use super::record::{Record, RecordKey, beats};
use anyhow::Result;
use serde::{Deserialize, Serialize};

/// Version 2 adds levels, options and the rank of moves. Version 3 has tables, where the others
/// have only the best game.
pub const VERSION: i64 = 3;
/// The places in a table.
pub const PLACES: usize = 10;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: i64,
    #[serde(default, rename = "record")]
    records: Vec<Record>,
}

#[derive(Clone, Debug, Default)]
pub struct Scores {
    pub records: Vec<Record>,
    /// Only part of the file could be read.
    pub damaged: bool,
}

impl Scores {
    pub fn decode(bytes: &[u8]) -> Self {
        match toml::from_slice::<File>(bytes) {
            Ok(file) => Self { records: file.records, damaged: false },
            Err(_) => Self { records: salvage(&String::from_utf8_lossy(bytes)), damaged: true },
        }
    }

    pub fn encode(&self) -> Result<String> {
        Ok(toml::to_string(&File { version: VERSION, records: self.records.clone() })?)
    }

    /// The best game first. Of two with the same score, the earlier is ahead.
    pub fn table(&self, key: &RecordKey) -> Vec<&Record> {
        let mut table: Vec<&Record> = Vec::new();
        for record in self.records.iter().filter(|record| record.key() == *key) {
            let is_ahead = |held: &&Record| !beats(key.rank, record.score, Some(held.score));
            table.insert(table.partition_point(is_ahead), record);
        }
        table
    }

    /// The first of the [`table`](Self::table). Every frame needs it, so it builds none.
    pub fn best(&self, key: &RecordKey) -> Option<&Record> {
        let table = self.records.iter().filter(|record| record.key() == *key);
        table.reduce(
            |best, other| if beats(key.rank, other.score, Some(best.score)) { other } else { best },
        )
    }

    /// The record that is held for the same game.
    pub fn find(&self, wanted: &Record) -> Option<&Record> {
        self.records.iter().find(|record| record.is_same_game(wanted))
    }

    /// Whether the record would have a place in its table.
    pub fn admits(&self, new: &Record) -> bool {
        if let Some(held) = self.find(new) {
            return !beats(new.rank, held.score, Some(new.score));
        }
        let last = self.table(&new.key()).get(PLACES - 1).map(|record| record.score);
        beats(new.rank, new.score, last)
    }

    /// Puts the record in its table, if it earns a place. Returns the record that has to go for it.
    pub fn offer(&mut self, new: Record) -> Option<Record> {
        if !self.admits(&new) {
            return None;
        }
        let last = self.table(&new.key()).get(PLACES - 1).copied();
        let going = self.find(&new).or(last).cloned();
        let place = self.records.iter().position(|record| Some(record) == going.as_ref());
        match place {
            Some(place) if self.records[place].score == new.score => self.records[place] = new,
            // The order of the records is the order in which their scores were made.
            Some(place) => {
                self.records.remove(place);
                self.records.push(new);
            }
            None => self.records.push(new),
        }
        going
    }

    /// Keeps the best of both.
    pub fn merge(&mut self, other: Self) {
        for record in other.records {
            self.offer(record);
        }
    }
}

/// Each record whose own lines can be read. A `cartridge` line begins one.
fn salvage(text: &str) -> Vec<Record> {
    const KEYS: &str = "cartridge variant level options rank score last_level game date tape";
    let mut tables: Vec<toml::Table> = Vec::new();
    let lines = text.split(['\n', '\0', '\u{fffd}']);
    for (key, value) in lines.filter_map(|line| line.parse::<toml::Table>().ok()).flatten() {
        if key == "cartridge" {
            tables.push(toml::Table::new());
        }
        let known = KEYS.split(' ').any(|known| known == key);
        match tables.last_mut() {
            // A key that comes twice belongs to a record that has lost its first line.
            Some(table) if table.contains_key(&key) => tables.push(toml::Table::new()),
            Some(table) if known => {
                table.insert(key, value);
            }
            _ => {}
        }
    }
    let record = |mut table: toml::Table| {
        table.entry("date").or_insert("".into());
        table.try_into().ok()
    };
    tables.into_iter().filter_map(record).collect()
}
