//! Finding a library's quirks, by playing it in different ways and comparing what it shows.
//!
//! The library sees the same clock and seed each time, so any difference comes from the keys.

mod cache;
pub mod observation;
pub mod probe;
pub mod runner;
mod search;

pub use cache::quirks;
