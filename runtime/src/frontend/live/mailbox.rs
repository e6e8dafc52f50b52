//! Where a deck's events arrive, from any thread.

use crate::input::Event;
use crate::{messages, platform};
use anyhow::Result;
use std::sync::mpsc::{self, Receiver, Sender};

pub struct Mailbox {
    sender: Sender<Event>,
    pub(super) events: Receiver<Event>,
}

impl Mailbox {
    /// From now on a signal to end is an [`Event::Quit`].
    pub fn open() -> Result<Self> {
        let (sender, events) = mpsc::channel();
        let signals = sender.clone();
        platform::on_quit_signal(move |_| signals.send(Event::Quit).unwrap_or_default())?;
        Ok(Self { sender, events })
    }

    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// Something that gives a warning both on standard error and on the glass.
    pub fn warner(&self) -> impl Fn(String) + Send + use<> {
        let sender = self.sender();
        move |warning| {
            messages::warn(&warning);
            let _ = sender.send(Event::Notice(warning));
        }
    }
}
