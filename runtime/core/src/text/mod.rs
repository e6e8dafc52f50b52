//! Reading text as people type and save it.

mod lenient_toml;
mod lines;
mod version;

pub use lenient_toml::{LenientToml, MAX_TOML, Value, plain};
pub use lines::{Lines, encoding_advice};
pub use version::{check_version, find_key};
