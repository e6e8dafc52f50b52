//! The handheld in a terminal: all of it in 80×23, and the field and the panel in 33×20.

mod encoder;
mod handheld;
mod menu;
mod page;
mod renderer;
#[cfg(test)]
mod tests;
mod words;

pub use encoder::Abilities;
pub use page::Page;
pub use renderer::Renderer;
