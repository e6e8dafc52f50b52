//! A frame as JSON, text or pixels.

pub mod json;
pub mod text;
