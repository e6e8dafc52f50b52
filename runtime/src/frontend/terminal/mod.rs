//! The terminal: one thread reads it, and the event loop draws on it.

mod escapes;
mod keys;
mod reader;
mod repeats;
mod tty;

use super::event_loop::{self, Parts};
use crate::platform;
use anyhow::Result;
use brick_core::Event;
use brick_core::display::View;
use reader::Reader;
use std::io::{self, IsTerminal};
use tty::Tty;

pub fn is_there() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// `blank` shows until the app has a view.
pub fn run(parts: Parts, blank: View) -> Result<bool> {
    let tty = Tty::take(blank)?;
    let on_stop = {
        let tty = tty.clone();
        let events = parts.mailbox.sender();
        move |stopping: bool| {
            if stopping {
                let _ = events.send(Event::FocusLost);
                tty.give_back();
            } else {
                let _ = tty.take_again();
                let _ = events.send(Event::Background(false));
            }
        }
    };
    platform::on_stop_signal(on_stop)?;
    let reader = tty.clone();
    let events = parts.mailbox.sender();
    std::thread::Builder::new().name("keys".into()).spawn(move || {
        let _ = Reader::new(reader, events.clone()).run();
        let _ = events.send(Event::Quit);
    })?;
    let stored = event_loop::run(parts, |view| tty.show(view));
    tty.give_back();
    Ok(stored)
}
