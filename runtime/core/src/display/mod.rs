//! A frame as JSON, text, a terminal's cells, or pixels.

pub mod export;
mod fitting;
mod invitation;
pub mod json;
mod menu;
pub mod pixels;
#[cfg(test)]
mod samples;
pub mod terminal;
pub mod text;
mod view;

pub use invitation::Invitation;
pub use menu::{GRID_COLUMNS, Menu, MenuStyle, Row, RowKind, TEXT_COLUMNS, TEXT_LINES};
pub use view::{Appearance, Hint, Inset, View, blink, wrap};
