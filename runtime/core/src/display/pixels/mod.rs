//! The handheld, drawn in software at any size.

mod buttons;
mod canvas;
mod cells;
mod font;
mod glyph;
mod icon;
mod layer;
mod layout;
mod menu;
mod painter;
mod palette;
mod panel;
mod queue;
mod segments;
mod shape;
mod stage;
mod surface;
#[cfg(test)]
mod tests;
mod words;

pub use canvas::{Canvas, Rect};
pub use icon::{ICON_SIDE, icon};
pub use layout::{FIELD_ONLY_SIZE, PAIR_SIZE, SIZE};
pub use painter::Painter;
pub use palette::{Palette, Rgb};
pub use shape::Shape;
