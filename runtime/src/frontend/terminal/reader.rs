//! Reads the terminal's keys, mouse, size and focus, and sends them to the console.

use super::escapes::{self, Escapes};
use super::keys::{Keyboard, control_letter};
use super::tty::Tty;
use crate::platform;
use brick_core::Event;
use brick_core::input::Pointer;
use crossterm::event::{self, MouseButton, MouseEvent, MouseEventKind};
use std::io;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

/// Given no time at all, crossterm doesn't look at what it has read already.
const AN_INSTANT: Duration = Duration::from_micros(200);

pub(super) struct Reader {
    tty: Tty,
    console: Sender<Event>,
    escapes: Escapes,
    keyboard: Keyboard,
    /// Its column and row.
    mouse: Option<(u16, u16)>,
    began: Instant,
}

impl Reader {
    pub(super) fn new(tty: Tty, console: Sender<Event>) -> Self {
        let (escapes, keyboard) = Default::default();
        Self { tty, console, escapes, keyboard, mouse: None, began: Instant::now() }
    }

    /// Returns only when the terminal is gone.
    pub(super) fn run(mut self) -> io::Result<()> {
        loop {
            let repeat_due = self.keyboard.repeats.due();
            if self.escapes.is_waiting() && !event::poll(escapes::PATIENCE)? {
                if let Some(esc) = self.escapes.give_up() {
                    self.follow(esc);
                }
            } else if let Some(due) = repeat_due
                && !event::poll(due.saturating_sub(self.began.elapsed()))?
            {
                let events = self.keyboard.repeats.settle();
                self.send(events);
            } else {
                let event = event::read()?;
                let has_more = event == event::Event::Key(event::KeyCode::Esc.into())
                    && event::poll(AN_INSTANT)?;
                for event in self.escapes.take(event, has_more) {
                    self.follow(event);
                }
            }
        }
    }

    fn send(&self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            let _ = self.console.send(event);
        }
    }

    fn follow(&mut self, event: event::Event) {
        match event {
            event::Event::Key(key) => match control_letter(key) {
                Some('c') => self.send([Event::Quit]),
                Some('z') => platform::stop_job(),
                Some('l') => _ = self.tty.redraw(),
                _ => {
                    let events =
                        self.keyboard.key(key, &self.tty.sideways_keys(), self.began.elapsed());
                    self.send(events);
                }
            },
            event::Event::Mouse(mouse) => {
                let event = self.translate(mouse);
                self.send(event);
            }
            event::Event::Resize(..) if self.tty.redraw() => {}
            event::Event::Resize(..) => self.send([Event::FocusLost]),
            event::Event::FocusLost => {
                self.keyboard.lose_focus();
                self.send([Event::FocusLost, Event::Background(true)]);
            }
            event::Event::FocusGained => self.send([Event::Background(false)]),
            event::Event::Paste(_) => {}
        }
    }

    fn translate(&mut self, mouse: MouseEvent) -> Option<Event> {
        let pointer = |button: MouseButton| match button {
            MouseButton::Left => Pointer::Left,
            MouseButton::Middle => Pointer::Middle,
            MouseButton::Right => Pointer::Right,
        };
        let before = self.mouse.replace((mouse.column, mouse.row));
        let target = self.tty.target(mouse.column, mouse.row);
        let target_before = before.and_then(|(column, row)| self.tty.target(column, row));
        match mouse.kind {
            MouseEventKind::Down(button) => Some(Event::PointerDown(pointer(button), target?)),
            MouseEventKind::Up(button) => Some(Event::PointerUp(pointer(button))),
            MouseEventKind::Moved if target != target_before => target.map(Event::Hover),
            _ => None,
        }
    }
}
