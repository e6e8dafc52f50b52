//! What the host reports of pads.

use super::layout::{PadLayout, Signal};
use super::parts::Part;
use serde::{Deserialize, Serialize};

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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub name: String,
    /// SDL's GUID, by which `settings.toml` knows it.
    pub id: String,
    /// Its maker's USB id, which tells what is printed on its buttons.
    pub vendor: Option<u16>,
    /// Which of its buttons is which. It is empty if no mapping says.
    pub parts: Vec<(Signal, Part)>,
}

impl Model {
    /// What its parts do unless the player says otherwise. It is empty if they are not known.
    pub fn standard_layout(&self) -> PadLayout {
        let bound = |&(signal, part): &(Signal, Part)| Some((signal, part.default_control()?));
        self.parts.iter().filter_map(bound).collect()
    }

    /// What is printed on a part, if that is known.
    pub fn label(&self, signal: Signal) -> Option<String> {
        let (_, part) = self.parts.iter().find(|(known, _)| *known == signal)?;
        Some(part.label(self.vendor))
    }
}

/// Where a button or an axis stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub code: u32,
    /// From 0 to 1 for a button, and from -1 to 1 for an axis.
    pub value: f32,
    /// Whether it is half of something that can be pushed at a slant by mistake.
    pub slants: bool,
}
