//! From the Gamepad API's states to the core's changes.

use crate::messages::PadState;
use brick_core::input::Control;
use brick_core::input::pad::{Change, Model, PadLayout, Reading, Signal};
use brick_sdk::host::text;

/// An axis has this code plus its number, and a button has its number.
const FIRST_AXIS: u32 = 100;

/// The buttons of the API's standard layout that do something, as on the desktop.
const BUTTONS: [(u32, Control); 13] = [
    (0, Control::ACTION),
    (1, Control::ALT),
    (2, Control::AUX),
    (3, Control::AUX),
    (4, Control::Rewind),
    (5, Control::Help),
    (7, Control::EXTRA),
    (8, Control::TERMINATE),
    (9, Control::START),
    (12, Control::UP),
    (13, Control::DOWN),
    (14, Control::LEFT),
    (15, Control::RIGHT),
];

/// The left stick's two axes, each with its low and its high way.
const STICK: [[Control; 2]; 2] = [[Control::LEFT, Control::RIGHT], [Control::UP, Control::DOWN]];

/// The core takes no notice of a connection that it knows of, or of a part that hasn't moved.
pub fn changes(pad: &PadState) -> [Change; 2] {
    let model = Model {
        name: name(&pad.name),
        id: format!("{:08x}", crc32fast::hash(pad.name.as_bytes())),
        layout: pad.standard.then(standard_layout),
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

fn standard_layout() -> PadLayout {
    let mut layout = PadLayout::new();
    for (code, control) in BUTTONS {
        layout.push((Signal { code, low: false }, control));
    }
    for (code, [low, high]) in (FIRST_AXIS..).zip(STICK) {
        layout.push((Signal { code, low: true }, low));
        layout.push((Signal { code, low: false }, high));
    }
    layout
}
