//! Finds the gamepads, and listens to them.

mod database;
mod device;
mod gilrs_mapping;
mod gilrs_pads;
mod mapping;
mod stand_ins;
#[cfg(windows)]
mod xinput;

pub use database::Database;

use brick_core::input::pad::{Change, Id};
use brick_core::{Event, Screen};
use gilrs_pads::GilrsPads;
use std::sync::mpsc::Sender;

pub trait Gamepads {
    /// The pads that were there from the start.
    fn connected(&mut self) -> Vec<(Id, Change)>;

    /// Sleeps until something happens.
    fn next(&mut self) -> Vec<(Id, Change)>;
}

/// For a program on this kind of screen. Fails where pads can't be found at all, as without libudev.
#[cfg_attr(not(windows), allow(unused_variables))]
pub fn open(screen: Screen, database: Database) -> Result<Box<dyn Gamepads>, String> {
    #[cfg(windows)]
    if screen == Screen::Terminal {
        return Ok(Box::<xinput::XInputPads>::default());
    }
    Ok(Box::new(GilrsPads::new(database)?))
}

/// Has all that pads do sent as events. Where there can be no pads, nothing ever comes.
pub fn listen(screen: Screen, events: Sender<Event>) {
    let database = Database::new();
    let listen = move || {
        let Ok(mut pads) = open(screen, database) else { return };
        let mut changes = pads.connected();
        loop {
            for (id, change) in changes {
                if events.send(Event::Pad(id, change)).is_err() {
                    return;
                }
            }
            changes = pads.next();
        }
    };
    let _ = std::thread::Builder::new().name("pads".into()).spawn(listen);
}
