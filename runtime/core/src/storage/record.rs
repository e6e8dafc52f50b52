//! One game's score, and which table it belongs in.

use brick_sdk::Rank;
use brick_sdk::host::{Info, Setup};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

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
    /// The level that the game had come to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_level: Option<u32>,
    /// Tells its game from others, as one game has only one place in a table. Before version 3 of
    /// the file it was empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub game: String,
    /// RFC 3339, in UTC.
    pub date: String,
    /// Relative to the file.
    pub tape: Option<String>,
}

/// Whether `score` is a new record.
pub fn beats(rank: Rank, score: u32, record: Option<u32>) -> bool {
    match rank {
        Rank::Score => score > record.unwrap_or(0),
        Rank::Time | Rank::Moves => record.is_none_or(|record| score < record),
        _ => false,
    }
}

impl Record {
    /// It has no date or tape until the host stores it.
    pub(crate) fn new(key: RecordKey, game: &str, score: u32, last_level: u32) -> Self {
        Self {
            cartridge: key.cartridge.into(),
            variant: key.variant.into(),
            level: key.level,
            options: key.options.into(),
            rank: key.rank,
            score,
            last_level: Some(last_level),
            game: game.into(),
            date: String::new(),
            tape: None,
        }
    }

    pub fn is_same_game(&self, other: &Self) -> bool {
        self.game == other.game && self.key() == other.key()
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
