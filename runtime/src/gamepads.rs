//! Listens to gilrs, and makes up for what it loses.

use brick_core::input::Control;
use brick_core::input::pad::{Change, Id, Model, Part, Reading, Signal};
use brick_sdk::host::text;
use gilrs::ev::Code;
use gilrs::{Axis, Button, Event, EventType, Gamepad, Gilrs, GilrsBuilder};
use std::sync::mpsc::Sender;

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

/// Has all that pads do sent as events. Where there can be no pads, nothing ever comes.
pub fn listen(events: Sender<brick_core::Event>) {
    let listen = move || {
        let Ok(mut pads) = Gamepads::new() else { return };
        let mut changes = pads.connected();
        loop {
            for (id, change) in changes {
                if events.send(brick_core::Event::Pad(id, change)).is_err() {
                    return;
                }
            }
            changes = pads.next();
        }
    };
    let _ = std::thread::Builder::new().name("pads".into()).spawn(listen);
}

pub struct Gamepads(Gilrs);

impl Gamepads {
    /// Fails where pads can't be found at all, as without libudev.
    pub fn new() -> Result<Self, String> {
        // The dead zones are ours, and force feedback would wake a thread twenty times a second.
        let builder = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false);
        builder.build().map(Self).map_err(|error| error.to_string())
    }

    pub fn connected(&self) -> Vec<(Id, Change)> {
        self.0.gamepads().map(|(id, pad)| (id.into(), Change::Connected(model(&pad)))).collect()
    }

    /// Sleeps until something happens.
    pub fn next(&mut self) -> Vec<(Id, Change)> {
        let mut changes: Vec<(Id, Change)> = Vec::new();
        let mut next = self.0.next_event_blocking(None);
        while let Some(event) = next {
            let id = event.id.into();
            match (self.change(event), changes.last_mut()) {
                // A stick's two axes are judged together, but each step of a quick tap counts.
                (Some(Change::Moved(more)), Some((last, Change::Moved(readings))))
                    if *last == id && readings.iter().all(|old| old.code != more[0].code) =>
                {
                    readings.extend(more);
                }
                (change, _) => changes.extend(change.map(|change| (id, change))),
            }
            next = self.0.next_event();
        }
        changes
    }

    fn change(&self, event: Event) -> Option<Change> {
        let pad = self.0.gamepad(event.id);
        let (code, value, slants) = match event.event {
            EventType::Connected => return Some(Change::Connected(model(&pad))),
            EventType::Disconnected => return Some(Change::Disconnected),
            EventType::ButtonChanged(_, value, code) if is_folded_axis(&pad, code) => {
                (code, value * 2.0 - 1.0, true)
            }
            EventType::ButtonChanged(_, value, code) => (code, value, false),
            EventType::AxisChanged(axis, value, code) => {
                (code, value, !matches!(axis, Axis::DPadX | Axis::DPadY))
            }
            _ => return None,
        };
        Some(Change::Moved(vec![Reading { code: code.into_u32(), value, slants }]))
    }
}

/// Where a mapping puts both ways of the d-pad on one axis, gilrs keeps just one of the two
/// buttons, and reports the axis as its value from 0 to 1.
fn folded_axis(pad: &Gamepad, ways: [(Button, Part); 2]) -> Option<Code> {
    pad.button_code(ways[0].0).xor(pad.button_code(ways[1].0))
}

fn is_folded_axis(pad: &Gamepad, code: Code) -> bool {
    ARROWS.into_iter().any(|ways| folded_axis(pad, ways) == Some(code))
}

fn model(pad: &Gamepad) -> Model {
    let mapped = [Button::South, Button::Start].iter().all(|&at| pad.button_code(at).is_some());
    Model {
        name: text::clean_line(text::cut(pad.name().trim(), 60)),
        id: hex::encode(pad.uuid()),
        vendor: pad.vendor_id(),
        parts: if mapped { parts(pad) } else { Vec::new() },
    }
}

fn parts(pad: &Gamepad) -> Vec<(Signal, Part)> {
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
