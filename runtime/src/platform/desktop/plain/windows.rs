//! The window's size and full screen on Windows.

use crate::platform::desktop::window::Size;
use minifb::Window;
use std::ffi::c_void;
use std::ptr::null_mut;

type Handle = *mut c_void;
/// Left, top, right and bottom.
type Edges = [i32; 4];

#[repr(C)]
#[derive(Default)]
struct MonitorInfo {
    size: u32,
    whole: Edges,
    work_area: Edges,
    flags: u32,
}

const GWL_STYLE: i32 = -16;
const WS_OVERLAPPEDWINDOW: i32 = 0x00cf_0000;
const MONITOR_DEFAULTTOPRIMARY: u32 = 1;
const SM_CXFULLSCREEN: i32 = 16;
const SM_CYFULLSCREEN: i32 = 17;
const SWP_FRAMECHANGED: u32 = 0x20;

#[link(name = "user32")]
unsafe extern "system" {
    fn GetSystemMetrics(which: i32) -> i32;
    fn MonitorFromWindow(window: Handle, flags: u32) -> Handle;
    fn GetMonitorInfoW(monitor: Handle, info: *mut MonitorInfo) -> i32;
    fn GetWindowRect(window: Handle, edges: *mut Edges) -> i32;
    fn GetWindowLongW(window: Handle, which: i32) -> i32;
    fn SetWindowLongW(window: Handle, which: i32, value: i32) -> i32;
    fn SetWindowPos(window: Handle, after: Handle, x: i32, y: i32, w: i32, h: i32, how: u32)
    -> i32;
    fn IsZoomed(window: Handle) -> i32;
}

/// Windows scales a program like this one itself.
pub(super) fn room() -> Size {
    // SAFETY: it only reads numbers.
    unsafe { (GetSystemMetrics(SM_CXFULLSCREEN), GetSystemMetrics(SM_CYFULLSCREEN)) }
}

#[derive(Default)]
pub(super) struct Frame {
    /// Its style and its place, while it is in full screen.
    before: Option<(i32, Edges)>,
}

fn edges(window: &Window) -> Edges {
    let mut edges = [0; 4];
    // SAFETY: the handle is that of a living window.
    unsafe { GetWindowRect(window.get_window_handle(), &mut edges) };
    edges
}

fn place(window: &Window, [left, top, right, bottom]: Edges) {
    let handle = window.get_window_handle();
    // SAFETY: the handle is that of a living window.
    unsafe {
        SetWindowPos(handle, null_mut(), left, top, right - left, bottom - top, SWP_FRAMECHANGED);
    }
}

impl Frame {
    pub(super) fn resize(&self, window: &Window, (width, height): Size) {
        let [left, top, right, bottom] = edges(window);
        let (old_width, old_height) = window.get_size();
        let right = right + width - old_width as i32;
        place(window, [left, top, right, bottom + height - old_height as i32]);
    }

    pub(super) fn fills_screen(&self, window: &Window) -> bool {
        // SAFETY: the handle is that of a living window.
        self.before.is_some() || unsafe { IsZoomed(window.get_window_handle()) != 0 }
    }

    /// Full screen is a window with no border that covers its monitor.
    pub(super) fn toggle_fullscreen(&mut self, window: &Window) {
        let handle = window.get_window_handle();
        if let Some((style, edges)) = self.before.take() {
            // SAFETY: the handle is that of a living window.
            unsafe { SetWindowLongW(handle, GWL_STYLE, style) };
            return place(window, edges);
        }
        let mut info = MonitorInfo { size: size_of::<MonitorInfo>() as u32, ..Default::default() };
        // SAFETY: the handle is that of a living window, and `info` says how large it is.
        unsafe {
            let monitor = MonitorFromWindow(handle, MONITOR_DEFAULTTOPRIMARY);
            if GetMonitorInfoW(monitor, &mut info) == 0 {
                return;
            }
            let style = GetWindowLongW(handle, GWL_STYLE);
            self.before = Some((style, edges(window)));
            SetWindowLongW(handle, GWL_STYLE, style & !WS_OVERLAPPEDWINDOW);
        }
        place(window, info.whole);
    }
}
