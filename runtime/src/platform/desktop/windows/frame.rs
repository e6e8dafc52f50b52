//! The window's icon, place, size and full screen.

use crate::platform::desktop::window::{Monitor, Size};
use std::ptr::{null, null_mut, without_provenance};
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::HiDpi::{GetDpiForSystem, GetDpiForWindow};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetClientRect, GetWindowLongW, GetWindowRect, ICON_BIG, ICON_SMALL, IsIconic,
    IsZoomed, LoadIconW, SW_MAXIMIZE, SW_RESTORE, SWP_FRAMECHANGED, SWP_NOACTIVATE, SWP_NOZORDER,
    SendMessageW, SetWindowLongW, SetWindowPos, ShowWindow, USER_DEFAULT_SCREEN_DPI, WM_SETICON,
    WS_OVERLAPPEDWINDOW,
};

/// The number that the build gives the icon among the program's resources.
const ICON: usize = 1;

fn size_of_rect(rect: RECT) -> Size {
    (rect.right - rect.left, rect.bottom - rect.top)
}

/// Of the monitor that has most of the window; with no window, of the main one.
fn monitor_info(window: HWND) -> MONITORINFO {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: any handle will do, and `info` says how large it is.
    unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY), &mut info) };
    info
}

pub(super) fn monitor(window: HWND) -> Monitor {
    // SAFETY: they only read a number.
    let dpi = unsafe { if window.is_null() { GetDpiForSystem() } else { GetDpiForWindow(window) } };
    let scale = dpi as f32 / USER_DEFAULT_SCREEN_DPI as f32;
    Monitor { room: size_of_rect(monitor_info(window).rcWork), scale }
}

fn outer_rect(window: HWND) -> RECT {
    let mut rect = RECT::default();
    // SAFETY: it fills the rectangle, or fails.
    unsafe { GetWindowRect(window, &mut rect) };
    rect
}

fn inner_size(window: HWND) -> Size {
    let mut rect = RECT::default();
    // SAFETY: it fills the rectangle, or fails.
    unsafe { GetClientRect(window, &mut rect) };
    size_of_rect(rect)
}

/// The size, with the title bar and the border, at which the picture has this size.
pub(super) fn outer_size(window: HWND, (width, height): Size) -> Size {
    let outer = size_of_rect(outer_rect(window));
    let inner = inner_size(window);
    (width + outer.0 - inner.0, height + outer.1 - inner.1)
}

pub(super) fn place(window: HWND, rect: RECT) {
    let (width, height) = size_of_rect(rect);
    let how = SWP_FRAMECHANGED | SWP_NOZORDER | SWP_NOACTIVATE;
    // SAFETY: it takes only a handle and numbers.
    unsafe { SetWindowPos(window, null_mut(), rect.left, rect.top, width, height, how) };
}

pub(super) struct Frame {
    window: HWND,
    /// How it was before, while it is in full screen.
    windowed: Option<Windowed>,
}

struct Windowed {
    style: i32,
    rect: RECT,
    was_maximised: bool,
}

impl Frame {
    /// Gives the window the program's icon, and this size. minifb's allowance for the title bar is
    /// right only at a scale of 1.
    pub(super) fn new(window: HWND, size: Size) -> Self {
        // SAFETY: a small number in place of a name stands for that resource.
        let icon = unsafe { LoadIconW(GetModuleHandleW(null()), without_provenance(ICON)) };
        for kind in [ICON_SMALL, ICON_BIG] {
            // SAFETY: the icon is the program's for good, or null for the system's.
            unsafe { SendMessageW(window, WM_SETICON, kind as usize, icon as isize) };
        }
        let frame = Self { window, windowed: None };
        frame.resize(size);
        frame
    }

    pub(super) fn size(&self) -> Size {
        let (width, height) = inner_size(self.window);
        (width.max(1), height.max(1))
    }

    /// It moves as far as it must to stay on its monitor.
    pub(super) fn resize(&self, size: Size) {
        let (width, height) = outer_size(self.window, size);
        let room = monitor_info(self.window).rcWork;
        let now = outer_rect(self.window);
        let left = now.left.min(room.right - width).max(room.left);
        let top = now.top.min(room.bottom - height).max(room.top);
        place(self.window, RECT { left, top, right: left + width, bottom: top + height });
    }

    /// A minimised window counts too, as its size is not one that the player has chosen.
    pub(super) fn fills_screen(&self) -> bool {
        // SAFETY: they take only a handle.
        self.windowed.is_some()
            || unsafe { IsZoomed(self.window) != 0 || IsIconic(self.window) != 0 }
    }

    /// Full screen is a window with no border that covers its monitor.
    pub(super) fn toggle_fullscreen(&mut self) {
        let window = self.window;
        if let Some(Windowed { style, rect, was_maximised }) = self.windowed.take() {
            // SAFETY: it takes only a handle and numbers.
            unsafe { SetWindowLongW(window, GWL_STYLE, style) };
            place(window, rect);
            if was_maximised {
                // SAFETY: the same.
                unsafe { ShowWindow(window, SW_MAXIMIZE) };
            }
            return;
        }
        // SAFETY: they take only a handle and numbers.
        unsafe {
            // The taskbar stays on top of a maximised window.
            let was_maximised = IsZoomed(window) != 0;
            ShowWindow(window, SW_RESTORE);
            let style = GetWindowLongW(window, GWL_STYLE);
            self.windowed = Some(Windowed { style, rect: outer_rect(window), was_maximised });
            SetWindowLongW(window, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as i32));
        }
        place(window, monitor_info(window).rcMonitor);
    }
}
