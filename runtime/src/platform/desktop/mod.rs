//! What minifb leaves out: sleeping until something happens, every click, and drawing part of the
//! window.

#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11.rs")]
mod link;

pub use link::Desktop;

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
