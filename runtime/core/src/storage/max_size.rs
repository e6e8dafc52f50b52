//! The largest file of each kind that a host reads, in bytes.

pub const SCORES: u64 = 16 << 20;
/// About a thousand hours of play.
pub const RECORD_TAPE: u64 = 256 << 20;
/// Of either of a game's files. A game takes about a quarter of a megabyte an hour.
pub const SAVED_GAME: u64 = 1 << 30;
pub const MEMORY: u64 = 1 << 20;
pub const LAST_PLAYED: u64 = 1 << 20;
