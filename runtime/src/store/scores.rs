//! `scores.toml`: the record of each cartridge and variant.

use super::disk;
use crate::console::beats;
use anyhow::Result;
use brick_sdk::Rank;
use brick_sdk::host::VariantInfo;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const VERSION: i64 = 1;
const MAX_SIZE: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// A name on the shelf, or a library's path.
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

#[derive(Default)]
pub struct Scores {
    pub records: Vec<Record>,
    /// The file's bytes, if only part of it could be read.
    damaged: Option<Vec<u8>>,
}

impl Scores {
    /// Fails for a file that must not be written: one that is newer, or can't be read at all.
    pub fn read(path: &Path) -> Result<Self> {
        let Some(bytes) = disk::read(path, MAX_SIZE)? else { return Ok(Self::default()) };
        let text = String::from_utf8_lossy(&bytes);
        disk::check_version(path, &text, VERSION)?;
        Ok(match toml::from_slice::<File>(&bytes) {
            Ok(file) => Self { records: file.records, damaged: None },
            Err(_) => Self { records: salvage(&text), damaged: Some(bytes) },
        })
    }

    /// Where the damaged file goes when this is written.
    pub fn aside(&self, path: &Path) -> Option<PathBuf> {
        self.damaged.as_ref().map(|bytes| disk::aside(path, "damaged", bytes))
    }

    pub fn write(self, path: &Path) -> Result<()> {
        if let Some((aside, bytes)) = self.aside(path).zip(self.damaged) {
            disk::replace(&aside, &bytes)?;
        }
        let text = toml::to_string(&File { version: VERSION, records: self.records })?;
        disk::replace(path, text.as_bytes())
    }

    /// Offers a record to the file, which is read again for what another console has put in it.
    /// Hold the lock.
    pub fn put(path: &Path, record: Record) -> Result<()> {
        let mut scores = Self::read(path)?;
        if scores.offer(record) { scores.write(path) } else { Ok(()) }
    }

    pub fn best(&self, cartridge: &str, variant: &VariantInfo) -> Option<u32> {
        let mut records = self.records.iter();
        records
            .find(|record| record.is_for(cartridge, &variant.name, variant.rank))
            .map(|r| r.score)
    }

    pub fn find(&mut self, cartridge: &str, variant: &str, rank: Rank) -> Option<&mut Record> {
        self.records.iter_mut().find(|record| record.is_for(cartridge, variant, rank))
    }

    /// Takes the record if it is better than the one held. True if it did.
    pub fn offer(&mut self, new: Record) -> bool {
        match self.find(&new.cartridge, &new.variant, new.rank) {
            Some(held) if !beats(new.rank, new.score, Some(held.score)) => return false,
            Some(held) => *held = new,
            None => self.records.push(new),
        }
        true
    }
}

impl Record {
    pub fn is_for(&self, cartridge: &str, variant: &str, rank: Rank) -> bool {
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
            Some(table) if known => drop(table.insert(key, value)),
            _ => {}
        }
    }
    let record = |mut table: toml::Table| {
        table.entry("date").or_insert("".into());
        table.try_into().ok()
    };
    tables.into_iter().filter_map(record).collect()
}
