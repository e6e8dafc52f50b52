//! What outlasts a console: records, saved games and tapes, and the formats of their files.
//!
//! The core never reads or writes. It keeps what it knows in a [`Storage`], which asks the host
//! for each change with a [`Request`].

pub mod last_played;
mod messages;
pub mod saved_game;
pub mod scores;
mod state;

pub use last_played::LastPlayed;
pub use messages::{Reply, Request};
pub use saved_game::{SaveInfo, SavedGame};
pub use scores::{Record, Scores};
pub use state::{HISTORY, Storage, resume_order};
