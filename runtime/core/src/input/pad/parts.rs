//! The parts of a standard gamepad: what is printed on each, and what it does unless it is rebound.

use crate::input::control::Control;
use serde::{Deserialize, Serialize};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;
/// Stands for the vendor of libretro's virtual pad. USB gives this id to nobody.
pub const RETROPAD: u16 = 0xffff;

/// The face buttons go by their place, as what is printed on them differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftClick,
    RightClick,
    /// A way of the d-pad, as the arrow that it is.
    DPad(Control),
    /// A way of the left stick.
    Stick(Control),
}

impl Part {
    pub(super) fn default_control(self) -> Option<Control> {
        Some(match self {
            Self::South => Control::ACTION,
            Self::East => Control::ALT,
            Self::West | Self::North => Control::AUX,
            Self::LeftShoulder => Control::Rewind,
            Self::RightShoulder => Control::Help,
            Self::RightTrigger => Control::EXTRA,
            Self::Select => Control::TERMINATE,
            Self::Start => Control::START,
            Self::DPad(arrow) | Self::Stick(arrow) => arrow,
            Self::LeftTrigger | Self::LeftClick | Self::RightClick => return None,
        })
    }

    /// What is printed on it, on a pad with this USB vendor id.
    pub(super) fn label(self, vendor: Option<u16>) -> String {
        let [xbox, sony, nintendo] = match self {
            Self::South => ["A", "Cross", "B"],
            Self::East => ["B", "Circle", "A"],
            Self::West => ["X", "Square", "Y"],
            Self::North => ["Y", "Triangle", "X"],
            Self::LeftShoulder => ["LB", "L1", "L"],
            Self::RightShoulder => ["RB", "R1", "R"],
            Self::LeftTrigger => ["LT", "L2", "ZL"],
            Self::RightTrigger => ["RT", "R2", "ZR"],
            Self::Select => ["Select", "Share", "Minus"],
            Self::Start => ["Start", "Options", "Plus"],
            Self::LeftClick => ["LS", "L3", "LS"],
            Self::RightClick => ["RS", "R3", "RS"],
            Self::DPad(arrow) => return arrow.label(),
            Self::Stick(arrow) => return format!("Stick {}", arrow.name()),
        };
        let label = match vendor {
            Some(SONY) => sony,
            Some(NINTENDO) => nintendo,
            Some(RETROPAD) if self == Self::RightTrigger => sony,
            Some(RETROPAD) if matches!(self, Self::LeftShoulder | Self::RightShoulder) => nintendo,
            _ => xbox,
        };
        label.into()
    }
}
