//! What the window is on every system.

use minifb::{ScaleMode, Window, WindowOptions};

/// What happened to the window, beside its keys. Places are in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowEvent {
    /// Its picture was lost, and must be shown again.
    Exposed,
    Pointer {
        x: i32,
        y: i32,
    },
    Button {
        right: bool,
        down: bool,
    },
    Closed,
}

/// A part of a picture: left, top, width and height.
pub type Area = [usize; 4];

/// A window that can be resized, and whose updates don't sleep.
pub(super) fn open(title: &str, width: usize, height: usize) -> Result<Window, String> {
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let mut window =
        Window::new(title, width, height, options).map_err(|error| format!("{error:?}"))?;
    window.set_target_fps(0);
    Ok(window)
}
