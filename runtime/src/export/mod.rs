//! Games in the forms in which they travel: a portable cartridge, and a web page.

pub mod carried;
mod module;
pub mod page;

pub use module::module;

/// A portable cartridge that has been seen to load.
pub struct Game {
    /// What the page's shelf, its tapes and its records call it.
    pub name: String,
    pub title: String,
    pub module: Vec<u8>,
}
