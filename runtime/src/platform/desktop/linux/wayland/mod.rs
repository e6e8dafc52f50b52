//! On Wayland. minifb keeps the window's role to itself, so only the compositor can resize it or
//! put it in full screen.

mod mouse;
mod survey;

use super::Sleep;
use crate::platform::desktop::keyboard::Keyboard;
use crate::platform::desktop::window::{
    self, Area, Desktop, Focus, Monitor, Opening, Size, WindowEvent,
};
use minifb::{ScaleMode, UseGPU, Window, WindowOptions};
use mouse::Mouse;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::os::fd::{AsFd, AsRawFd};
use std::time::Duration;
use survey::Survey;
use wayland_client::Connection;
use wayland_client::backend::Backend;

/// The name of the desktop entry, from which the compositor takes the icon.
const APP_ID: &str = "brickconsole";
const NO_WINDOW: &str =
    "the Wayland compositor gave no window; that needs a keyboard, a mouse and libxkbcommon";

pub(super) struct Wayland {
    // These two borrow the window's connection, so they come first and are dropped first.
    mouse: Mouse,
    connection: Connection,
    window: Window,
    monitor: Monitor,
    sleep: Sleep,
    was_active: bool,
    /// minifb reads the connection when it draws too, so there may be news that no wait would see.
    has_drawn: bool,
}

impl Wayland {
    pub(super) fn open(
        title: &str,
        keyboard: Keyboard,
        sleep: Sleep,
        plan: impl FnOnce(Monitor) -> Opening,
    ) -> Result<Self, String> {
        let survey = Survey::take()?;
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            // If it asks for a title bar in vain, minifb says so on standard output.
            borderless: !survey.has_title_bars,
            // Loading a graphics driver would cost far more time and memory than it saves.
            use_gpu: UseGPU::Disabled,
            ..WindowOptions::default()
        };
        // minifb goes on to X11 after a failure here, and would report only on that.
        let window = window::open(APP_ID, plan(survey.monitor).size, options);
        let mut window = window.map_err(|_| NO_WINDOW)?;
        window.set_title(title);
        window.set_input_callback(Box::new(keyboard));
        let display = match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Wayland(handle)) => handle.display,
            _ => return Err(NO_WINDOW.into()),
        };
        // SAFETY: the display is open while the window lives, which outlasts all that uses it.
        let backend = unsafe { Backend::from_foreign_display(display.as_ptr().cast()) };
        let connection = Connection::from_backend(backend);
        let mouse = Mouse::new(&connection)?;
        // Now minifb learns the size that the compositor has chosen.
        window.update();
        let monitor = survey.monitor;
        Ok(Self { mouse, connection, window, monitor, sleep, was_active: false, has_drawn: false })
    }
}

impl Desktop for Wayland {
    fn size(&self) -> Size {
        let (width, height) = self.window.get_size();
        (width as i32, height as i32)
    }

    fn monitor(&self) -> Monitor {
        self.monitor
    }

    fn resize(&mut self, _: Size) {}

    /// There is no telling, so no size is taken for the player's choice.
    fn fills_screen(&self) -> bool {
        true
    }

    fn has_fullscreen(&self) -> bool {
        false
    }

    fn toggle_fullscreen(&mut self) {}

    fn focus(&self) -> Focus {
        if self.was_active { Focus::Here } else { Focus::Elsewhere }
    }

    fn waker(&self) -> Box<dyn Fn() + Send> {
        self.sleep.waker()
    }

    fn wait(&mut self, most: Option<Duration>) {
        if std::mem::take(&mut self.has_drawn) {
            return;
        }
        // A connection that has ended is always readable, so that is not waited for.
        let mut socket = None;
        if self.window.is_open() {
            let _ = self.connection.flush();
            socket = Some(self.connection.as_fd().as_raw_fd());
        }
        self.sleep.until_readable([socket, None], most);
    }

    fn update(&mut self) -> Vec<WindowEvent> {
        if self.window.is_open() {
            self.window.update();
        }
        let mut events = self.mouse.take_events();
        // The compositor waits for a new picture after it has changed the window's state.
        let is_active = self.window.is_active();
        if std::mem::replace(&mut self.was_active, is_active) != is_active {
            events.push(WindowEvent::Exposed);
        }
        events.extend((!self.window.is_open()).then_some(WindowEvent::Closed));
        events
    }

    fn show(&mut self, pixels: &[u32], width: usize, _changed: &[Area]) {
        if self.window.is_open() {
            let _ = self.window.update_with_buffer(pixels, width, pixels.len() / width);
            self.has_drawn = true;
        }
    }
}
