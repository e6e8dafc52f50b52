//! `scores.toml`: the record of each cartridge and variant.

use anyhow::Result;
use brick_sdk::Rank;
use serde::{Deserialize, Serialize};

pub const VERSION: i64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// Its id.
    pub cartridge: String,
    pub variant: String,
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

#[derive(Clone, Default)]
pub struct Scores {
    pub records: Vec<Record>,
    /// Only part of the file could be read.
    pub damaged: bool,
}

/// Whether `score` is a new record.
pub fn beats(rank: Rank, score: u32, record: Option<u32>) -> bool {
    match rank {
        Rank::Score => score > record.unwrap_or(0),
        Rank::Time => record.is_none_or(|record| score < record),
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
        Ok(toml::to_string(&File { version: VERSION, records: self.records.clone() })?)
    }

    pub fn find(&self, cartridge: &str, variant: &str, rank: Rank) -> Option<&Record> {
        self.records.iter().find(|record| record.is_for(cartridge, variant, rank))
    }

    /// Takes the record, unless a better one is held.
    pub fn offer(&mut self, new: Record) {
        let mut records = self.records.iter_mut();
        match records.find(|record| record.is_for(&new.cartridge, &new.variant, new.rank)) {
            Some(held) if beats(new.rank, held.score, Some(new.score)) => {}
            Some(held) => *held = new,
            None => self.records.push(new),
        }
    }
}

impl Record {
    fn is_for(&self, cartridge: &str, variant: &str, rank: Rank) -> bool {
        self.cartridge == cartridge && self.variant == variant && self.rank == rank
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
        let known = ["cartridge", "variant", "rank", "score", "date", "tape"].contains(&&*key);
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
