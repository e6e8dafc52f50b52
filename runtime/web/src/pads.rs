//! From the Gamepad API's states to the core's changes.

use crate::messages::PadState;
use brick_core::input::Control;
use brick_core::input::pad::{Change, Model, Part, Reading, Signal};
use brick_sdk::host::text;

/// An axis has this code plus its number, and a button has its number.
const FIRST_AXIS: u32 = 100;

/// The buttons of the API's standard layout, in its order.
const BUTTONS: [Part; 16] = [
    Part::South,
    Part::East,
    Part::West,
    Part::North,
    Part::LeftShoulder,
    Part::RightShoulder,
    Part::LeftTrigger,
    Part::RightTrigger,
    Part::Select,
    Part::Start,
    Part::LeftClick,
    Part::RightClick,
    Part::DPad(Control::UP),
    Part::DPad(Control::DOWN),
    Part::DPad(Control::LEFT),
    Part::DPad(Control::RIGHT),
];

/// The left stick's two axes, each with its low and its high way.
const STICK: [[Control; 2]; 2] = [[Control::LEFT, Control::RIGHT], [Control::UP, Control::DOWN]];

/// The core takes no notice of a connection that it knows of, or of a part that hasn't moved.
pub fn changes(pad: &PadState) -> [Change; 2] {
    let model = Model {
        name: name(&pad.name),
        // As long as the desktop's ids, which `settings.toml` expects.
        id: format!("{:032x}", brick_core::storage::crc32(&[pad.name.as_bytes()])),
        vendor: vendor(&pad.name),
        parts: if pad.standard { standard_parts() } else { Vec::new() },
    };
    let mut readings = Vec::new();
    for (code, &value) in (0..FIRST_AXIS).zip(&pad.buttons) {
        readings.push(Reading { code, value, slants: false });
    }
    for (code, &value) in (FIRST_AXIS..).zip(&pad.axes) {
        readings.push(Reading { code, value, slants: true });
    }
    [Change::Connected(model), Change::Moved(readings)]
}

/// Chromium adds the vendor's numbers in brackets.
fn name(id: &str) -> String {
    let name = id.split(" (").next().unwrap_or(id);
    text::clean_line(text::cut(name.trim(), 60))
}

/// Chromium's id has "Vendor: 054c", and Firefox's begins with the number.
fn vendor(id: &str) -> Option<u16> {
    let rest = id.split_once("Vendor: ").map_or(id, |(_, rest)| rest);
    u16::from_str_radix(rest.get(..4)?, 16).ok()
}

fn standard_parts() -> Vec<(Signal, Part)> {
    let mut parts = Vec::new();
    for (code, part) in (0..).zip(BUTTONS) {
        parts.push((Signal { code, low: false }, part));
    }
    for (code, [low, high]) in (FIRST_AXIS..).zip(STICK) {
        parts.push((Signal { code, low: true }, Part::Stick(low)));
        parts.push((Signal { code, low: false }, Part::Stick(high)));
    }
    parts
}
