//! The handheld in a terminal: all of it in 80×23, and the field and the panel in 33×20.

mod handheld;
mod menu;
mod page;
mod pen;
mod renderer;
#[cfg(test)]
mod tests;
mod words;

pub use page::Page;
pub use pen::Abilities;
pub use renderer::Renderer;
