//! With nothing but minifb: the window is looked at every few milliseconds, and drawn whole.

use super::{Area, WindowEvent};
use minifb::{MouseButton, MouseMode, Window};
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_millis(4);

#[derive(Default)]
pub struct Desktop {
    pointer: (i32, i32),
    buttons: [bool; 2],
    was_active: bool,
}

impl Desktop {
    pub fn new(_window: &Window) -> Result<Self, String> {
        Ok(Self::default())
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
    pub fn update(&mut self, window: &mut Window) -> Vec<WindowEvent> {
        window.update();
        let mut happenings = Vec::new();
        if let Some((x, y)) = window.get_mouse_pos(MouseMode::Pass) {
            let (x, y) = (x as i32, y as i32);
            if std::mem::replace(&mut self.pointer, (x, y)) != (x, y) {
                happenings.push(WindowEvent::Pointer { x, y });
            }
        }
        for (right, button) in [(false, MouseButton::Left), (true, MouseButton::Right)] {
            let down = window.get_mouse_down(button);
            if std::mem::replace(&mut self.buttons[usize::from(right)], down) != down {
                happenings.push(WindowEvent::Button { right, down });
            }
        }
        let active = window.is_active();
        if std::mem::replace(&mut self.was_active, active) != active {
            happenings.push(WindowEvent::Exposed);
        }
        happenings.extend((!window.is_open()).then_some(WindowEvent::Closed));
        happenings
    }

    /// Shows a picture, of which these areas have changed.
    pub fn show(&mut self, window: &mut Window, pixels: &[u32], width: usize, _changed: &[Area]) {
        let _ = window.update_with_buffer(pixels, width, pixels.len() / width);
    }
}
