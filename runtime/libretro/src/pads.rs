//! The front end's two RetroPads, as pads of the core.

use brick_core::input::Control;
use brick_core::input::pad::{Change, Model, Part, RETROPAD, Reading, Signal};
use std::ffi::CStr;

pub const PORTS: usize = 2;

/// For each port, a bit for each button that is down, by its id.
pub type Held = [u16; PORTS];

pub struct PadButton {
    /// Its `RETRO_DEVICE_ID_JOYPAD_`.
    pub id: u32,
    part: Part,
    /// For the front end's list of controls.
    pub description: &'static CStr,
}

const fn button(id: u32, part: Part, description: &'static CStr) -> PadButton {
    PadButton { id, part, description }
}

/// The face buttons go by their letter and not by their place, so that A is the console's A, as it
/// is in the front end's own menus.
pub const BUTTONS: [PadButton; 13] = [
    button(6, Part::DPad(Control::LEFT), c"Left"),
    button(7, Part::DPad(Control::RIGHT), c"Right"),
    button(4, Part::DPad(Control::UP), c"Up"),
    button(5, Part::DPad(Control::DOWN), c"Down"),
    button(8, Part::South, c"Main button / Select"),
    button(0, Part::East, c"Second button / Back"),
    button(9, Part::West, c"Third button / Options"),
    button(1, Part::North, c"Third button / Options"),
    button(13, Part::RightTrigger, c"Extra"),
    button(3, Part::Start, c"Start / Pause"),
    button(2, Part::Select, c"Menu"),
    button(10, Part::LeftShoulder, c"Rewind (practice)"),
    button(11, Part::RightShoulder, c"How to play"),
];

pub fn model(port: usize) -> Model {
    let part = |button: &PadButton| (Signal { code: button.id, low: false }, button.part);
    Model {
        name: format!("Pad {}", port + 1),
        id: "retropad".into(),
        vendor: Some(RETROPAD),
        parts: BUTTONS.iter().map(part).collect(),
    }
}

/// `None` if no button has moved.
pub fn change(before: u16, now: u16) -> Option<Change> {
    let mut readings = Vec::new();
    for &PadButton { id, .. } in &BUTTONS {
        if (before ^ now) >> id & 1 == 1 {
            readings.push(Reading { code: id, value: (now >> id & 1).into(), slants: false });
        }
    }
    (!readings.is_empty()).then_some(Change::Moved(readings))
}
