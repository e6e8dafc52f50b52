//! One pad: which part each of its codes is, and how to read what gilrs reports of it.

use super::database::Database;
use super::{gilrs_mapping, stand_ins};
use crate::platform::{self, PadCodes};
use brick_core::input::pad::{Model, Part, Reading};
use brick_sdk::host::text;
use gilrs::{Axis, Button, EventType, Gamepad, MappingSource};

pub struct Device {
    pub model: Model,
    /// The axes that have two ways, even if gilrs reports them as buttons from 0 to 1.
    two_way: Vec<u32>,
}

impl Device {
    /// `None` if it is no pad. Linux lists many keyboards and mice as joysticks.
    pub fn new(pad: &Gamepad, database: &Database) -> Option<Self> {
        let mut two_way = gilrs_mapping::folded_axes(pad);
        let codes = PadCodes::of(pad);
        let mapping = codes.as_ref().and_then(|_| database.find(pad));
        let parts = match (&mapping, &codes) {
            (Some(mapping), Some(codes)) => {
                let negated = gilrs_mapping::negated_axes(pad);
                let mut parts = Vec::new();
                for mut found in mapping.locate(codes) {
                    let is_negated = negated.contains(&found.signal.code);
                    found.signal.low ^= is_negated && !codes.buttons().contains(&found.signal.code);
                    two_way.extend(found.is_two_way.then_some(found.signal.code));
                    parts.push((found.signal, found.part));
                }
                stand_ins::complete(parts)
            }
            (None, Some(codes)) if !codes.has_pad_buttons() => return None,
            (None, None) if pad.mapping_source() == MappingSource::SdlMappings => {
                stand_ins::complete(gilrs_mapping::parts(pad))
            }
            _ if has_standard_buttons(pad) => gilrs_mapping::parts(pad),
            _ => Vec::new(),
        };
        let name = mapping.as_ref().map_or(pad.name(), |mapping| &mapping.name);
        let model = Model {
            name: text::clean_line(text::cut(name.trim(), 60)),
            id: hex::encode(pad.uuid()),
            vendor: pad.vendor_id(),
            parts,
        };
        Some(Self { model, two_way })
    }

    pub fn reading(&self, event: EventType) -> Option<Reading> {
        let (code, value, may_slant) = match event {
            EventType::ButtonChanged(_, value, code) if self.two_way.contains(&code.into_u32()) => {
                (code, value * 2.0 - 1.0, false)
            }
            EventType::ButtonChanged(_, value, code) => (code, value, false),
            EventType::AxisChanged(axis, value, code) => {
                (code, value, !matches!(axis, Axis::DPadX | Axis::DPadY))
            }
            _ => return None,
        };
        let code = code.into_u32();
        let slants = match self.model.parts.iter().find(|(signal, _)| signal.code == code) {
            Some((_, Part::DPad(_))) => false,
            Some((_, Part::Stick(_))) => true,
            None if platform::is_media_key(code) => return None,
            _ => may_slant,
        };
        Some(Reading { code, value, slants })
    }
}

/// Whether its driver says which button is which.
fn has_standard_buttons(pad: &Gamepad) -> bool {
    [Button::South, Button::Start].iter().all(|&button| pad.button_code(button).is_some())
}
