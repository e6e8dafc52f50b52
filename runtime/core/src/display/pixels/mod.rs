//! The handheld, drawn in software at any size.

mod buttons;
mod canvas;
mod cells;
mod font;
mod glyph;
mod layout;
mod painter;
mod palette;
mod panel;
mod queue;
mod segments;
mod shape;
mod surface;
mod text;

pub use canvas::{Canvas, Rect};
pub use layout::SIZE;
pub use painter::Painter;
pub use palette::{Palette, Rgb};
pub use shape::Shape;
