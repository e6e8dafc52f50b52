//! The player's choices, and their file, `settings.toml`.

mod choices;
mod read;
mod write;

pub use choices::{Settings, Theme, VERSION};
pub use read::read;
pub use write::{text, with_muted, with_pad};
