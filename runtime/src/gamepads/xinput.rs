//! The pads of a terminal on Windows. gilrs's way there reaches every kind of pad, but only for a
//! program whose own window has the focus. XInput needs no window, and has only Xbox pads.

use super::Gamepads;
use crate::platform::read_xinput;
use brick_core::input::Control;
use brick_core::input::pad::{Change, Id, Model, Part, Reading, Signal};
use std::time::Duration;
use windows_sys::Win32::UI::Input::XboxController::*;

/// XInput has no events, so it is asked this often.
const LOOK_EVERY: Duration = Duration::from_millis(4);
/// Asking about an empty slot is slow, so that is done on one look in so many.
const LOOKS_BETWEEN_SEARCHES: u32 = 250;

/// A part's code is its place among these, then the triggers, then the stick's two axes.
const BUTTONS: [(XINPUT_GAMEPAD_BUTTON_FLAGS, Part); 14] = [
    (XINPUT_GAMEPAD_A, Part::South),
    (XINPUT_GAMEPAD_B, Part::East),
    (XINPUT_GAMEPAD_X, Part::West),
    (XINPUT_GAMEPAD_Y, Part::North),
    (XINPUT_GAMEPAD_LEFT_SHOULDER, Part::LeftShoulder),
    (XINPUT_GAMEPAD_RIGHT_SHOULDER, Part::RightShoulder),
    (XINPUT_GAMEPAD_BACK, Part::Select),
    (XINPUT_GAMEPAD_START, Part::Start),
    (XINPUT_GAMEPAD_LEFT_THUMB, Part::LeftClick),
    (XINPUT_GAMEPAD_RIGHT_THUMB, Part::RightClick),
    (XINPUT_GAMEPAD_DPAD_LEFT, Part::DPad(Control::LEFT)),
    (XINPUT_GAMEPAD_DPAD_RIGHT, Part::DPad(Control::RIGHT)),
    (XINPUT_GAMEPAD_DPAD_UP, Part::DPad(Control::UP)),
    (XINPUT_GAMEPAD_DPAD_DOWN, Part::DPad(Control::DOWN)),
];
const TRIGGERS: [Part; 2] = [Part::LeftTrigger, Part::RightTrigger];
/// The low and the high way of each axis.
const STICK: [[Control; 2]; 2] = [[Control::LEFT, Control::RIGHT], [Control::DOWN, Control::UP]];
const FIRST_AXIS: u32 = (BUTTONS.len() + TRIGGERS.len()) as u32;

#[derive(Default)]
pub struct XInputPads {
    /// Where the parts of each slot's pad stood at the last look.
    slots: [Option<Vec<Reading>>; XUSER_MAX_COUNT as usize],
    looks: u32,
}

impl XInputPads {
    fn look(&mut self) -> Vec<(Id, Change)> {
        let searches = self.looks == 0;
        self.looks = (self.looks + 1) % LOOKS_BETWEEN_SEARCHES;
        let mut changes = Vec::new();
        for (id, slot) in self.slots.iter_mut().enumerate() {
            if slot.is_none() && !searches {
                continue;
            }
            let now = read_xinput(id as u32).map(readings);
            match (&*slot, &now) {
                (None, Some(now)) => {
                    changes.push((id, Change::Connected(model())));
                    // The console has to know where a stick rests, to tell when it is pushed.
                    changes.push((id, Change::Moved(now[FIRST_AXIS as usize..].to_vec())));
                }
                (Some(_), None) => changes.push((id, Change::Disconnected)),
                (Some(before), Some(now)) if before != now => {
                    let moved = now.iter().filter(|reading| !before.contains(reading));
                    changes.push((id, Change::Moved(moved.copied().collect())));
                }
                _ => {}
            }
            *slot = now;
        }
        changes
    }
}

impl Gamepads for XInputPads {
    fn connected(&mut self) -> Vec<(Id, Change)> {
        self.look()
    }

    fn next(&mut self) -> Vec<(Id, Change)> {
        loop {
            std::thread::sleep(LOOK_EVERY);
            let changes = self.look();
            if !changes.is_empty() {
                return changes;
            }
        }
    }
}

fn model() -> Model {
    let buttons = BUTTONS.into_iter().map(|(_, part)| part).chain(TRIGGERS);
    let mut parts: Vec<(Signal, Part)> =
        (0..).zip(buttons).map(|(code, part)| (Signal { code, low: false }, part)).collect();
    for (code, [low, high]) in (FIRST_AXIS..).zip(STICK) {
        parts.push((Signal { code, low: true }, Part::Stick(low)));
        parts.push((Signal { code, low: false }, Part::Stick(high)));
    }
    // XInput doesn't tell pads apart, so all have the id that SDL gives them: "xinput" in hex.
    let id = "78696e70757401000000000000000000".into();
    Model { name: "XInput pad".into(), id, vendor: None, parts }
}

fn readings(pad: XINPUT_GAMEPAD) -> Vec<Reading> {
    let buttons = BUTTONS.map(|(bit, _)| f32::from(pad.wButtons & bit != 0));
    let triggers = [pad.bLeftTrigger, pad.bRightTrigger].map(|pull| f32::from(pull) / 255.0);
    let axes = [pad.sThumbLX, pad.sThumbLY].map(|push| f32::from(push) / 32768.0);
    let values = buttons.into_iter().chain(triggers).chain(axes);
    (0..)
        .zip(values)
        .map(|(code, value)| Reading { code, value, slants: code >= FIRST_AXIS })
        .collect()
}
