//! What the console needs remembered. The store does it; the console knows of no file.

use crate::backends::Rom;
use brick_sdk::Rank;
use brick_sdk::host::{Setup, VariantInfo};
use std::path::PathBuf;

/// A game that can be taken up again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// The game from its start, as a recording.
    pub tape: String,
    /// Where it stands, if the cartridge can save.
    pub checkpoint: Option<Vec<u8>>,
    pub practice: bool,
}

/// Why a tape is worth keeping.
#[derive(Clone, Copy, Debug)]
pub enum Occasion<'a> {
    Last,
    Record(&'a VariantInfo, u32),
    Fault,
}

pub trait Memory: Send {
    fn record(&self, rom: &Rom, variant: &VariantInfo) -> Option<u32>;
    fn set_record(&mut self, rom: &Rom, variant: &VariantInfo, score: u32);
    /// Returns where the tape will be, if anywhere.
    fn file_tape(&mut self, rom: &Rom, occasion: Occasion, tape: &str) -> Option<PathBuf>;

    /// The game that was left with Terminate, or was in play when a console closed.
    fn kept(&mut self, rom: &Rom) -> Option<&Kept>;
    /// Whether the menu should mark a kept game.
    fn offers(&mut self, rom: &Rom) -> bool;
    /// The cartridge couldn't take its kept game, which must now never be overwritten.
    fn refused(&mut self, rom: &Rom) -> Option<PathBuf>;

    /// A new game is in play. A kept one stays kept.
    fn begun(&mut self, rom: &Rom, setup: Setup);
    /// The kept game is in play again.
    fn resumed(&mut self, rom: &Rom);
    /// The game in play stands here, should the console close.
    fn progressed(&mut self, rom: &Rom, game: Kept);
    /// The game in play is now the kept one.
    fn left(&mut self, rom: &Rom, game: Kept);
    /// The game in play is over.
    fn ended(&mut self, rom: &Rom);
}

/// Whether `score` is a new record.
pub fn beats(rank: Rank, score: u32, record: Option<u32>) -> bool {
    match rank {
        Rank::Score => score > record.unwrap_or(0),
        Rank::Time => record.is_none_or(|record| score < record),
        _ => false,
    }
}
