//! A running cartridge, wherever it runs. The host supplies a [`Backend`] for each place.

mod backend;
mod duel;
mod in_process;
mod messages;
pub mod outcome;
pub mod portable;
mod shelf;

pub use backend::Backend;
pub use duel::Duel;
pub use in_process::{InProcess, answer};
pub use messages::{OUT_OF_TURN, OwnScreen, Reply, Report, Request, Second};
pub use shelf::{CartridgeLoader, Entry, no_such_cartridge};
