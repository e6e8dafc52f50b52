//! The player's choices, and their file, `settings.toml`.

mod choices;
mod entries;
mod presets;
mod read;
mod write;

pub use choices::{GameSettings, Settings, Theme, VERSION};
pub use entries::{Entry, changes, text, text_with};
pub use presets::Preset;
pub use read::read;
pub use write::edited;
