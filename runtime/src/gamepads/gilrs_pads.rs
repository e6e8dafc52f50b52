//! Listens to gilrs, and makes up for what it loses.

use super::device::Device;
use super::{Database, Gamepads};
use brick_core::input::pad::{Change, Id};
use gilrs::{Event, EventType, GamepadId, Gilrs, GilrsBuilder};
use std::collections::HashMap;
use std::time::Duration;

/// On macOS gilrs starts with no pads, and learns of each from an event. On Windows, those that
/// the system is slow to list come so too.
const TIME_TO_FIND_PADS: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 0 } else { 300 });

pub struct GilrsPads {
    gilrs: Gilrs,
    database: Database,
    /// Those of gilrs's devices that are pads.
    devices: HashMap<GamepadId, Device>,
}

impl GilrsPads {
    pub fn new(database: Database) -> Result<Self, String> {
        // The dead zones are ours, and force feedback would wake a thread twenty times a second.
        // gilrs keeps its own mappings: they decide which way of an axis it reports as low, and
        // the layouts in `settings.toml` are written in those terms.
        let builder = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false);
        let gilrs = builder.build().map_err(|error| error.to_string())?;
        Ok(Self { gilrs, database, devices: HashMap::new() })
    }

    fn change(&mut self, event: Event) -> Option<Change> {
        match event.event {
            EventType::Connected => self.connect(event.id),
            EventType::Disconnected => self.devices.remove(&event.id).map(|_| Change::Disconnected),
            moved => Some(Change::Moved(vec![self.devices.get(&event.id)?.reading(moved)?])),
        }
    }

    fn connect(&mut self, id: GamepadId) -> Option<Change> {
        let device = Device::new(&self.gilrs.gamepad(id), &self.database)?;
        let model = device.model.clone();
        self.devices.insert(id, device);
        Some(Change::Connected(model))
    }
}

impl Gamepads for GilrsPads {
    fn connected(&mut self) -> Vec<(Id, Change)> {
        if !TIME_TO_FIND_PADS.is_zero() {
            std::thread::sleep(TIME_TO_FIND_PADS);
            // gilrs brings its list up to date as it gives out events.
            while self.gilrs.next_event().is_some() {}
        }
        let ids: Vec<GamepadId> = self.gilrs.gamepads().map(|(id, _)| id).collect();
        ids.into_iter().filter_map(|id| Some((id.into(), self.connect(id)?))).collect()
    }

    fn next(&mut self) -> Vec<(Id, Change)> {
        let mut changes: Vec<(Id, Change)> = Vec::new();
        let mut next = self.gilrs.next_event_blocking(None);
        if next.is_none() && cfg!(target_os = "macos") {
            // If macOS refuses gilrs its devices, every wait ends at once.
            std::thread::sleep(Duration::from_millis(100));
        }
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
            next = self.gilrs.next_event();
        }
        changes
    }
}
