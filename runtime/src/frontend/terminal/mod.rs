//! The terminal: one thread reads it, and the event loop draws on it.

mod keys;
mod tty;

use super::event_loop::{self, Parts};
use crate::platform;
use anyhow::Result;
use brick_core::Event;
use brick_core::display::View;
use brick_core::input::{Pointer, Target};
use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use keys::Keyboard;
use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::time::Instant;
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
            }
        }
    };
    platform::on_stop_signal(on_stop)?;
    let reader = tty.clone();
    let events = parts.mailbox.sender();
    std::thread::Builder::new().name("keys".into()).spawn(move || {
        let _ = read(&reader, &events);
        let _ = events.send(Event::Quit);
    })?;
    let stored = event_loop::run(parts, |view| tty.show(view));
    tty.give_back();
    Ok(stored)
}

/// Returns when the terminal is gone, or on Ctrl-C.
fn read(tty: &Tty, events: &Sender<Event>) -> io::Result<()> {
    let mut keyboard = Keyboard::default();
    let mut mouse_place = None;
    let began = Instant::now();
    let send = |event: Event| events.send(event).unwrap_or_default();
    loop {
        if let Some(due) = keyboard.due()
            && !event::poll(due.saturating_sub(began.elapsed()))?
        {
            keyboard.let_go().into_iter().for_each(send);
            continue;
        }
        match event::read()? {
            event::Event::Key(key) => match control_letter(key) {
                Some('c') => return Ok(()),
                Some('z') => platform::stop_job(),
                Some('l') => _ = tty.redraw(),
                _ => keyboard.key(key, began.elapsed()).into_iter().for_each(send),
            },
            event::Event::Mouse(mouse) => {
                let target = tty.target(mouse.column, mouse.row);
                let before = mouse_place.replace((mouse.column, mouse.row));
                let target_before = before.and_then(|(column, row)| tty.target(column, row));
                translate(mouse, target, target != target_before).into_iter().for_each(send);
            }
            event::Event::Resize(..) if tty.redraw() => {}
            event::Event::Resize(..) | event::Event::FocusLost => send(Event::FocusLost),
            _ => {}
        }
    }
}

/// The letter of a key that is pressed with Ctrl.
fn control_letter(key: KeyEvent) -> Option<char> {
    let KeyCode::Char(letter) = key.code else { return None };
    let pressed = key.kind == KeyEventKind::Press && key.modifiers.contains(KeyModifiers::CONTROL);
    pressed.then_some(letter.to_ascii_lowercase())
}

/// `is_new` tells whether the mouse was over another target before.
fn translate(mouse: MouseEvent, target: Option<Target>, is_new: bool) -> Option<Event> {
    let side = |button: MouseButton| match button {
        MouseButton::Left => Some(Pointer::Left),
        MouseButton::Right => Some(Pointer::Right),
        MouseButton::Middle => None,
    };
    match (mouse.kind, target) {
        (MouseEventKind::Down(button), target) => Some(Event::PointerDown(side(button)?, target?)),
        (MouseEventKind::Up(button), _) => Some(Event::PointerUp(side(button)?)),
        (MouseEventKind::Moved, Some(target)) if is_new => Some(Event::Hover(target)),
        _ => None,
    }
}
