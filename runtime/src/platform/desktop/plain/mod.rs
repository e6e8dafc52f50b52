//! On Windows and macOS: the window is looked at every few milliseconds, and drawn whole.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "macos.rs")]
mod frame;

use super::window::{self, Area, Focus, Monitor, Opening, Size, WindowEvent};
use brick_core::input::Pointer;
use frame::Frame;
use minifb::{InputCallback, MouseButton, MouseMode, Window, WindowOptions};
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_millis(4);
const BUTTONS: [(Pointer, MouseButton); 3] = [
    (Pointer::Left, MouseButton::Left),
    (Pointer::Middle, MouseButton::Middle),
    (Pointer::Right, MouseButton::Right),
];

/// Only X11 needs this.
pub fn bypass_input_method() {}

/// These systems scale the window themselves.
fn monitor() -> Monitor {
    Monitor { room: frame::room(), scale: 1.0 }
}

pub struct Desktop {
    window: Window,
    frame: Frame,
    minimum: Size,
    pointer: Option<(i32, i32)>,
    buttons: [bool; BUTTONS.len()],
    was_active: bool,
}

impl Desktop {
    /// Opens the window, or says why there can be none.
    pub fn open(title: &str, plan: impl FnOnce(Monitor) -> Opening) -> Result<Self, String> {
        let Opening { size, minimum, fullscreen } = plan(monitor());
        let resizable = WindowOptions { resize: true, ..WindowOptions::default() };
        let mut desktop = Self {
            window: window::open(title, size, resizable)?,
            frame: Frame::default(),
            minimum,
            pointer: None,
            buttons: [false; BUTTONS.len()],
            was_active: false,
        };
        if fullscreen {
            desktop.toggle_fullscreen();
        }
        Ok(desktop)
    }

    pub fn size(&self) -> Size {
        window::size(&self.window)
    }

    pub fn monitor(&self) -> Monitor {
        monitor()
    }

    /// Asks for another size. It may come later, or never.
    pub fn resize(&mut self, size: Size) {
        self.frame.resize(&self.window, size);
    }

    /// Whether it is in full screen, or maximised.
    pub fn fills_screen(&self) -> bool {
        self.frame.fills_screen(&self.window)
    }

    pub fn toggle_fullscreen(&mut self) {
        self.frame.toggle_fullscreen(&self.window);
    }

    pub fn focus(&self) -> Focus {
        if self.was_active { Focus::Here } else { Focus::Elsewhere }
    }

    /// Only X11 is told.
    pub fn keep_awake(&self) {}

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

    /// minifb has no minimum size, so a window that has been made too small grows back.
    fn keep_to_minimum(&mut self) {
        let (width, height) = self.window.get_size();
        let size = (width as i32, height as i32);
        let wanted = (size.0.max(self.minimum.0), size.1.max(self.minimum.1));
        let is_minimised = width == 0 || height == 0;
        if wanted != size && !is_minimised {
            self.resize(wanted);
        }
    }

    /// Lets minifb deliver its keys, and returns all else.
    pub fn update(&mut self) -> Vec<WindowEvent> {
        self.window.update();
        self.keep_to_minimum();
        let window = &mut self.window;
        let mut events = Vec::new();
        if let Some((x, y)) = window.get_mouse_pos(MouseMode::Pass) {
            let (x, y) = (x as i32, y as i32);
            if self.pointer.replace((x, y)).is_some_and(|before| before != (x, y)) {
                events.push(WindowEvent::Pointer { x, y });
            }
        }
        for (was_down, (pointer, button)) in self.buttons.iter_mut().zip(BUTTONS) {
            let down = window.get_mouse_down(button);
            if std::mem::replace(was_down, down) != down {
                events.extend(self.pointer.map(|(x, y)| WindowEvent::Pointer { x, y }));
                events.push(WindowEvent::Button { pointer, down });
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
