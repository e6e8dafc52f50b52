//! A [`Memory`] of records alone, for a console inside another program. It starts no thread, and
//! leaves the player's kept games and tapes as they are.

use super::memory::new_record;
use super::scores::Scores;
use super::{Home, disk};
use crate::backends::Rom;
use crate::console::{Kept, Memory, Occasion};
use crate::messages;
use brick_sdk::host::{Setup, VariantInfo};
use std::path::PathBuf;

pub struct Records {
    scores: Scores,
    /// `None` once the file has failed, so that there is one warning.
    home: Option<Home>,
}

fn give_up(error: anyhow::Error) {
    messages::warn(format!("{error:#}; play goes on, but records are not kept"));
}

impl Records {
    pub fn open(home: &Home) -> Self {
        let scores = Scores::read(&home.scores()).map_err(give_up).ok();
        Self { home: scores.is_some().then(|| home.clone()), scores: scores.unwrap_or_default() }
    }
}

impl Memory for Records {
    fn record(&self, rom: &Rom, variant: &VariantInfo) -> Option<u32> {
        self.scores.best(&rom.id(), variant)
    }

    fn set_record(&mut self, rom: &Rom, variant: &VariantInfo, score: u32) {
        let record = new_record(rom, variant, score);
        self.scores.offer(record.clone());
        let Some(home) = &self.home else { return };
        let stored = disk::lock(&home.data).and_then(|_lock| Scores::put(&home.scores(), record));
        if stored.map_err(give_up).is_err() {
            self.home = None;
        }
    }

    fn file_tape(&mut self, _: &Rom, _: Occasion, _: &str) -> Option<PathBuf> {
        None
    }

    fn kept(&mut self, _: &Rom) -> Option<&Kept> {
        None
    }

    fn offers(&mut self, _: &Rom) -> bool {
        false
    }

    fn refused(&mut self, _: &Rom) -> Option<PathBuf> {
        None
    }

    fn begun(&mut self, _: &Rom, _: Setup) {}
    fn resumed(&mut self, _: &Rom) {}
    fn progressed(&mut self, _: &Rom, _: Kept) {}
    fn left(&mut self, _: &Rom, _: Kept) {}
    fn ended(&mut self, _: &Rom) {}
}
