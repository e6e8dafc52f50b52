//! What the window is on every system.

use brick_core::input::Pointer;
use minifb::{Window, WindowOptions};
use std::time::Duration;

/// The console's window on this system's desktop.
pub trait Desktop {
    fn size(&self) -> Size;

    fn monitor(&self) -> Monitor;

    /// Asks for another size. It may come later, or never.
    fn resize(&mut self, size: Size);

    /// Whether it is in full screen, or maximised.
    fn fills_screen(&self) -> bool;

    /// False where only the desktop's own shortcut can put it in full screen.
    fn has_fullscreen(&self) -> bool {
        true
    }

    fn toggle_fullscreen(&mut self);

    /// As of the last [`update`](Self::update).
    fn focus(&self) -> Focus;

    /// Puts the screen saver off, as a key would. Only X11 and Windows are told.
    fn keep_awake(&self) {}

    /// Something that ends a [`wait`](Self::wait) from another thread.
    fn waker(&self) -> Box<dyn Fn() + Send>;

    /// Sleeps until there may be something for [`update`](Self::update), or for `most`.
    fn wait(&mut self, most: Option<Duration>);

    /// Gives the keys to the window's [`Keyboard`](super::Keyboard), and returns all else.
    fn update(&mut self) -> Vec<WindowEvent>;

    /// Whether [`show`](Self::show) sends only the areas, so that showing twice costs little.
    fn shows_areas(&self) -> bool {
        false
    }

    /// Shows a picture, of which these areas have changed.
    fn show(&mut self, pixels: &[u32], width: usize, changed: &[Area]);
}

/// What happened to the window, beside its keys. Places are in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(windows, target_os = "macos"), allow(dead_code))]
pub enum WindowEvent {
    /// Its picture was lost, and must be shown again.
    Exposed,
    Pointer {
        x: i32,
        y: i32,
    },
    Button {
        pointer: Pointer,
        down: bool,
    },
    /// The desktop has taken the keyboard, as for a shortcut of its own. Only X11 tells of that.
    KeysGrabbed,
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The window has it, or there is no window manager to give it to any.
    Here,
    /// It has it, but the desktop has the keyboard for now.
    Grabbed,
    /// Another window has it, or this one is hidden.
    Elsewhere,
}

/// A part of a picture: left, top, width and height.
pub type Area = [usize; 4];

/// A width and a height, in pixels.
pub type Size = (i32, i32);

/// The screen that the window opens on.
#[derive(Clone, Copy)]
pub struct Monitor {
    /// What the desktop's own panels leave of it.
    pub room: Size,
    /// How much larger than usual the user wants things to be.
    pub scale: f32,
}

/// How the window is to open.
pub struct Opening {
    pub size: Size,
    pub minimum: Size,
    pub fullscreen: bool,
}

/// A window whose updates don't sleep.
pub(super) fn open(title: &str, size: Size, options: WindowOptions) -> Result<Window, String> {
    let window = Window::new(title, size.0 as usize, size.1 as usize, options);
    let mut window = window.map_err(|error| format!("{error:?}"))?;
    window.set_target_fps(0);
    Ok(window)
}
