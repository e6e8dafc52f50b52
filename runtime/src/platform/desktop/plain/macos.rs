//! The window's size and full screen on macOS, where minifb's handle is an `NSWindow`.

use crate::platform::desktop::window::Size;
use minifb::Window;
use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;

type Object = *mut c_void;

#[repr(C)]
struct NsSize(f64, f64);

const FULL_SCREEN_PRIMARY: usize = 1 << 7;
const STYLE_FULL_SCREEN: usize = 1 << 14;
/// About what the menu bar and the Dock take.
const PANELS: i32 = 100;

#[link(name = "objc")]
unsafe extern "C" {
    fn sel_registerName(name: *const c_char) -> Object;
    fn objc_msgSend();
}

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayPixelsWide(display: u32) -> usize;
    safe fn CGDisplayPixelsHigh(display: u32) -> usize;
}

/// In points, as are the sizes of windows.
pub(super) fn room() -> Size {
    let display = CGMainDisplayID();
    (CGDisplayPixelsWide(display) as i32, CGDisplayPixelsHigh(display) as i32 - PANELS)
}

/// # Safety
///
/// `NSWindow` must have the method, which must take an `A` or nothing, and return an `R`.
unsafe fn send<A, R>(window: &Window, method: &CStr, argument: A) -> R {
    type Method<A, R> = unsafe extern "C" fn(Object, Object, A) -> R;
    // SAFETY: `objc_msgSend` is to be called with the type of the method.
    unsafe {
        let call = std::mem::transmute::<unsafe extern "C" fn(), Method<A, R>>(objc_msgSend);
        call(window.get_window_handle(), sel_registerName(method.as_ptr()), argument)
    }
}

#[derive(Default)]
pub(super) struct Frame {}

impl Frame {
    pub(super) fn resize(&self, window: &Window, (width, height): Size) {
        // SAFETY: it takes a size.
        unsafe { send(window, c"setContentSize:", NsSize(width.into(), height.into())) }
    }

    pub(super) fn fills_screen(&self, window: &Window) -> bool {
        // SAFETY: it takes nothing, and returns an unsigned integer.
        let style: usize = unsafe { send(window, c"styleMask", 0usize) };
        style & STYLE_FULL_SCREEN != 0
    }

    pub(super) fn toggle_fullscreen(&mut self, window: &Window) {
        // SAFETY: the first takes an unsigned integer, and the second any object or none.
        unsafe {
            send::<usize, ()>(window, c"setCollectionBehavior:", FULL_SCREEN_PRIMARY);
            send::<Object, ()>(window, c"toggleFullScreen:", null_mut());
        }
    }
}
