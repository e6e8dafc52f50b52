//! What gilrs makes of a pad. It serves where we have no line to read, and tells how gilrs changes
//! the values that it reports.

use brick_core::input::Control;
use brick_core::input::pad::{Part, Signal};
use gilrs::ev::Code;
use gilrs::{Axis, Button, Gamepad};

const BUTTONS: &[(Button, Part)] = &[
    (Button::South, Part::South),
    (Button::East, Part::East),
    (Button::West, Part::West),
    (Button::North, Part::North),
    (Button::LeftTrigger, Part::LeftShoulder),
    (Button::RightTrigger, Part::RightShoulder),
    (Button::LeftTrigger2, Part::LeftTrigger),
    (Button::RightTrigger2, Part::RightTrigger),
    (Button::Select, Part::Select),
    (Button::Start, Part::Start),
    (Button::LeftThumb, Part::LeftClick),
    (Button::RightThumb, Part::RightClick),
];

/// The two ways of the d-pad along each axis, the low one first.
const ARROWS: [[(Button, Part); 2]; 2] = [
    [
        (Button::DPadLeft, Part::DPad(Control::LEFT)),
        (Button::DPadRight, Part::DPad(Control::RIGHT)),
    ],
    [(Button::DPadUp, Part::DPad(Control::UP)), (Button::DPadDown, Part::DPad(Control::DOWN))],
];

/// Each with its low and its high way. In gilrs, up is high.
const AXES: &[(Axis, Part, Part)] = &[
    (Axis::DPadX, Part::DPad(Control::LEFT), Part::DPad(Control::RIGHT)),
    (Axis::DPadY, Part::DPad(Control::DOWN), Part::DPad(Control::UP)),
    (Axis::LeftStickX, Part::Stick(Control::LEFT), Part::Stick(Control::RIGHT)),
    (Axis::LeftStickY, Part::Stick(Control::DOWN), Part::Stick(Control::UP)),
];

/// Where a mapping puts both ways of the d-pad on one axis, gilrs keeps just one of the two
/// buttons, and reports the axis as its value from 0 to 1.
fn folded_axis(pad: &Gamepad, ways: [(Button, Part); 2]) -> Option<Code> {
    pad.button_code(ways[0].0).xor(pad.button_code(ways[1].0))
}

pub fn folded_axes(pad: &Gamepad) -> Vec<u32> {
    let codes = ARROWS.into_iter().filter_map(|ways| folded_axis(pad, ways));
    codes.map(|code| code.into_u32()).collect()
}

/// The axes that gilrs takes for vertical, and negates so that up is high.
pub fn negated_axes(pad: &Gamepad) -> Vec<u32> {
    let vertical = [Axis::LeftStickY, Axis::RightStickY, Axis::DPadY];
    vertical.into_iter().filter_map(|axis| Some(pad.axis_code(axis)?.into_u32())).collect()
}

pub fn parts(pad: &Gamepad) -> Vec<(Signal, Part)> {
    let signal = |code: Code, low: bool| Signal { code: code.into_u32(), low };
    let both = |code: Code, low: Part, high: Part| {
        [(signal(code, true), low), (signal(code, false), high)]
    };
    let button = |&(at, part): &(Button, Part)| Some((signal(pad.button_code(at)?, false), part));
    let mut parts: Vec<(Signal, Part)> = BUTTONS.iter().filter_map(button).collect();
    for ways in ARROWS {
        match folded_axis(pad, ways) {
            Some(code) => parts.extend(both(code, ways[0].1, ways[1].1)),
            None => parts.extend(ways.iter().filter_map(button)),
        }
    }
    for &(axis, low, high) in AXES {
        parts.extend(pad.axis_code(axis).into_iter().flat_map(|code| both(code, low, high)));
    }
    parts
}
