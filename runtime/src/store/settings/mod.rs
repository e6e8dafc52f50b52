//! `settings.toml`

mod read;
mod write;

pub use read::read;
pub use write::{set_muted, set_pad, text};

const VERSION: i64 = 1;
