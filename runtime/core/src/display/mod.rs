//! A frame as JSON, text, a terminal's cells, or pixels.

pub mod export;
pub mod json;
pub mod pixels;
pub mod terminal;
pub mod text;
mod view;

pub use view::{Overlay, View, blink, wrap};
