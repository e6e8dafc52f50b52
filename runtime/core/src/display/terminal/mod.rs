//! The handheld in a terminal of 80×24.

mod page;
mod renderer;

pub use page::{Page, target};
pub use renderer::{Abilities, Renderer};
