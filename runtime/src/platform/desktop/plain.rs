//! With nothing but minifb: the window is looked at every few milliseconds, and drawn whole.

use super::window::{self, Area, WindowEvent};
use minifb::{InputCallback, MouseButton, MouseMode, Window};
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_millis(4);

/// Only X11 needs this.
pub fn bypass_input_method() {}

pub struct Desktop {
    window: Window,
    pointer: (i32, i32),
    buttons: [bool; 2],
    was_active: bool,
}

impl Desktop {
    /// Opens the window, or says why there can be none.
    pub fn open(title: &str, width: usize, height: usize) -> Result<Self, String> {
        let window = window::open(title, width, height)?;
        Ok(Self { window, pointer: (0, 0), buttons: [false; 2], was_active: false })
    }

    /// The width and the height, in pixels.
    pub fn size(&self) -> (usize, usize) {
        self.window.get_size()
    }

    pub fn has_focus(&mut self) -> bool {
        self.window.is_active()
    }

    /// Has [`update`](Self::update) tell `keys` of every press and release.
    pub fn on_keys(&mut self, keys: Box<dyn InputCallback>) {
        self.window.set_input_callback(keys);
    }

    /// Has `save` called if the desktop is about to take the process down with it.
    pub fn on_loss(&self, _save: impl FnOnce() + Send + 'static) {}

    /// Something that ends a [`wait`](Self::wait) from another thread.
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let thread = std::thread::current();
        move || thread.unpark()
    }

    pub fn wait(&mut self, most: Option<Duration>) {
        std::thread::park_timeout(most.map_or(LOOK_EVERY, |most| most.min(LOOK_EVERY)));
    }

    /// Lets minifb deliver its keys, and returns all else.
    pub fn update(&mut self) -> Vec<WindowEvent> {
        let window = &mut self.window;
        window.update();
        let mut events = Vec::new();
        if let Some((x, y)) = window.get_mouse_pos(MouseMode::Pass) {
            let (x, y) = (x as i32, y as i32);
            if std::mem::replace(&mut self.pointer, (x, y)) != (x, y) {
                events.push(WindowEvent::Pointer { x, y });
            }
        }
        for (right, button) in [(false, MouseButton::Left), (true, MouseButton::Right)] {
            let down = window.get_mouse_down(button);
            if std::mem::replace(&mut self.buttons[usize::from(right)], down) != down {
                events.push(WindowEvent::Button { right, down });
            }
        }
        let active = window.is_active();
        if std::mem::replace(&mut self.was_active, active) != active {
            events.push(WindowEvent::Exposed);
        }
        events.extend((!window.is_open()).then_some(WindowEvent::Closed));
        events
    }

    /// Shows a picture, of which these areas have changed.
    pub fn show(&mut self, pixels: &[u32], width: usize, _changed: &[Area]) {
        let _ = self.window.update_with_buffer(pixels, width, pixels.len() / width);
    }
}
