//! Where a console's events arrive, from any thread.

use crate::platform;
use anyhow::Result;
use brick_core::Event;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

pub struct Mailbox {
    sender: Sender<Event>,
    events: Receiver<Event>,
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

    /// Sleeps until an event comes, or for `most`. Gives all that have come.
    pub(super) fn wait(&self, most: Option<Duration>) -> impl Iterator<Item = Event> {
        let first = match most {
            Some(most) => self.events.recv_timeout(most).ok(),
            None => self.events.recv().ok(),
        };
        first.into_iter().chain(self.events.try_iter())
    }
}
