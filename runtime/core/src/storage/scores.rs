//! `scores.toml`: the record of each variant, and in a puzzle of each level.

use anyhow::Result;
use brick_sdk::Rank;
use brick_sdk::host::{Info, Setup};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// Version 2 has levels, options and the rank of moves. A file with none of them is still written
/// as version 1, which older consoles can read.
pub const VERSION: i64 = 2;

/// What a record is for. Games with the same key compete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordKey<'a> {
    pub cartridge: &'a str,
    pub variant: &'a str,
    pub rank: Rank,
    pub level: Option<u32>,
    pub options: Cow<'a, str>,
}

impl<'a> RecordKey<'a> {
    /// Of a game with this setup that has come to `level`. `None` if there is no such variant.
    pub(crate) fn new(
        cartridge: &'a str,
        info: &'a Info,
        setup: &Setup,
        level: u32,
    ) -> Option<Self> {
        let variant = info.variant(setup.variant)?;
        let mut rules = Vec::new();
        for (name, choice) in &setup.options {
            let option = info.options_of(setup.variant).find(|option| option.name == *name);
            if option.is_some_and(|option| option.changes_rules && option.choices[0] != *choice) {
                rules.push(format!("{name}={choice}"));
            }
        }
        Some(Self {
            cartridge,
            variant: &variant.name,
            rank: variant.rank,
            level: variant.puzzle.then_some(level),
            options: rules.join(" ").into(),
        })
    }

    /// The variant's name, with the level and the options if they count.
    pub fn title(&self) -> String {
        let mut title = self.variant.to_owned();
        title.extend(self.level.map(|level| format!(", level {level}")));
        if !self.options.is_empty() {
            title += &format!(", {}", self.options);
        }
        title
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// Its id.
    pub cartridge: String,
    pub variant: String,
    /// In a puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    /// Each choice that changes the rules, as `name=choice`, with spaces between.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub options: String,
    pub rank: Rank,
    pub score: u32,
    /// RFC 3339, in UTC.
    pub date: String,
    /// Relative to the file.
    pub tape: Option<String>,
}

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

/// Whether `score` is a new record.
pub fn beats(rank: Rank, score: u32, record: Option<u32>) -> bool {
    match rank {
        Rank::Score => score > record.unwrap_or(0),
        Rank::Time | Rank::Moves => record.is_none_or(|record| score < record),
        _ => false,
    }
}

impl Scores {
    pub fn decode(bytes: &[u8]) -> Self {
        match toml::from_slice::<File>(bytes) {
            Ok(file) => Self { records: file.records, damaged: false },
            Err(_) => Self { records: salvage(&String::from_utf8_lossy(bytes)), damaged: true },
        }
    }

    pub fn encode(&self) -> Result<String> {
        let is_plain = |record: &Record| {
            record.level.is_none() && record.options.is_empty() && record.rank != Rank::Moves
        };
        let version = if self.records.iter().all(is_plain) { 1 } else { VERSION };
        Ok(toml::to_string(&File { version, records: self.records.clone() })?)
    }

    pub fn find(&self, key: &RecordKey) -> Option<&Record> {
        self.records.iter().find(|record| record.key() == *key)
    }

    /// Keeps the better of each record.
    pub fn merge(&mut self, other: Self) {
        for record in other.records {
            self.offer(record);
        }
    }

    /// Takes the record, unless a better one is held.
    pub fn offer(&mut self, new: Record) {
        let mut records = self.records.iter_mut();
        match records.find(|record| record.key() == new.key()) {
            Some(held) if beats(new.rank, held.score, Some(new.score)) => {}
            Some(held) => *held = new,
            None => self.records.push(new),
        }
    }
}

impl Record {
    /// It has no date or tape until the host stores it.
    pub(crate) fn new(key: RecordKey, score: u32) -> Self {
        Self {
            cartridge: key.cartridge.into(),
            variant: key.variant.into(),
            level: key.level,
            options: key.options.into(),
            rank: key.rank,
            score,
            date: String::new(),
            tape: None,
        }
    }

    pub fn key(&self) -> RecordKey<'_> {
        RecordKey {
            cartridge: &self.cartridge,
            variant: &self.variant,
            rank: self.rank,
            level: self.level,
            options: self.options.as_str().into(),
        }
    }
}

/// Each record whose own lines can be read. A `cartridge` line begins one.
fn salvage(text: &str) -> Vec<Record> {
    let mut tables: Vec<toml::Table> = Vec::new();
    let lines = text.split(['\n', '\0', '\u{fffd}']);
    for (key, value) in lines.filter_map(|line| line.parse::<toml::Table>().ok()).flatten() {
        if key == "cartridge" {
            tables.push(toml::Table::new());
        }
        let known = ["cartridge", "variant", "level", "options", "rank", "score", "date", "tape"]
            .contains(&&*key);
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
