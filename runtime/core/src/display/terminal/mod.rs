//! The handheld in a terminal of 80×24.

mod page;
mod screen;

pub use page::{Page, target};
pub use screen::{Abilities, Screen};
