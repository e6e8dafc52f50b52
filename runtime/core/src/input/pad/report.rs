//! What the host reports of pads.

use super::layout::PadLayout;

/// Tells the pads that are connected now apart.
pub type Id = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Connected(Model),
    /// These parts moved together.
    Moved(Vec<Reading>),
    Disconnected,
}

/// A kind of pad.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub name: String,
    /// SDL's GUID, by which `settings.toml` knows it.
    pub id: String,
    /// `None` if no mapping says which of its buttons is which.
    pub layout: Option<PadLayout>,
}

/// Where a button or an axis stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub code: u32,
    /// From 0 to 1 for a button, and from -1 to 1 for an axis.
    pub value: f32,
    /// Whether it is half of something that can be pushed at a slant by mistake.
    pub slants: bool,
}
