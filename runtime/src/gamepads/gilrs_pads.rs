//! Listens to gilrs, and makes up for what it loses.

mod database;
mod device;
mod gilrs_mapping;
mod mapping;
mod stand_ins;

pub use database::Database;

use brick_core::input::pad::{Change, Id};
use device::Device;
use gilrs::{Event, EventType, GamepadId, Gilrs, GilrsBuilder};
use std::collections::HashMap;
use std::sync::mpsc::Sender;

/// Has all that pads do sent as events. Where there can be no pads, nothing ever comes.
pub fn listen(events: Sender<brick_core::Event>) {
    let database = Database::new();
    let listen = move || {
        let Ok(mut pads) = Gamepads::new(database) else { return };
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

pub struct Gamepads {
    gilrs: Gilrs,
    database: Database,
    /// Those of gilrs's devices that are pads.
    devices: HashMap<GamepadId, Device>,
}

impl Gamepads {
    /// Fails where pads can't be found at all, as without libudev.
    pub fn new(database: Database) -> Result<Self, String> {
        // The dead zones are ours, and force feedback would wake a thread twenty times a second.
        // gilrs keeps its own mappings: they decide which way of an axis it reports as low, and
        // the layouts in `settings.toml` are written in those terms.
        let builder = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false);
        let gilrs = builder.build().map_err(|error| error.to_string())?;
        Ok(Self { gilrs, database, devices: HashMap::new() })
    }

    /// The pads that were there from the start.
    pub fn connected(&mut self) -> Vec<(Id, Change)> {
        let ids: Vec<GamepadId> = self.gilrs.gamepads().map(|(id, _)| id).collect();
        ids.into_iter().filter_map(|id| Some((id.into(), self.connect(id)?))).collect()
    }

    /// Sleeps until something happens.
    pub fn next(&mut self) -> Vec<(Id, Change)> {
        let mut changes: Vec<(Id, Change)> = Vec::new();
        let mut next = self.gilrs.next_event_blocking(None);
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
