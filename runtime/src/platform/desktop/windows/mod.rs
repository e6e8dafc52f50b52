//! On Windows. minifb makes the window and takes its messages off the queue, and `messages` answers
//! them.

mod frame;
mod keys;
mod messages;

use super::keyboard::Keyboard;
use super::window::{self, Area, Desktop, Focus, Monitor, Opening, Size, WindowEvent};
use crate::platform::process;
use frame::Frame;
use minifb::{Window, WindowOptions};
use std::ptr::{null, null_mut};
use std::time::Duration;
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Gdi::{
    BITMAPINFO, BITMAPINFOHEADER, DIB_RGB_COLORS, GetDC, ReleaseDC, SetDIBitsToDevice,
};
use windows_sys::Win32::System::Power::{ES_DISPLAY_REQUIRED, SetThreadExecutionState};
use windows_sys::Win32::System::Threading::INFINITE;
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContext;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, PostMessageW, QS_ALLINPUT,
};

/// Only Linux needs this.
pub fn prepare() {}

/// Opens the window, or says why there can be none.
pub fn open(
    title: &str,
    keyboard: Keyboard,
    plan: impl FnOnce(Monitor) -> Opening,
) -> Result<Box<dyn Desktop>, String> {
    // SAFETY: it takes a constant. Without it, Windows would stretch the picture and blur it.
    unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
    let Opening { size, minimum, fullscreen } = plan(frame::monitor(null_mut()));
    let resizable = WindowOptions { resize: true, ..WindowOptions::default() };
    let window = window::open(title, size, resizable)?;
    let handle: HWND = window.get_window_handle();
    // SAFETY: the window lives. An input method would take the letter keys for itself.
    unsafe { ImmAssociateContext(handle, null_mut()) };
    messages::answer_for(handle, keyboard, minimum);
    let mut frame = Frame::new(handle, size);
    if fullscreen {
        frame.toggle_fullscreen();
    }
    process::leave_unshared_console();
    Ok(Box::new(Win32 { window, handle, frame }))
}

struct Win32 {
    window: Window,
    /// It is valid while `window` lives: `messages` lets nothing else destroy it.
    handle: HWND,
    frame: Frame,
}

impl Desktop for Win32 {
    fn size(&self) -> Size {
        self.frame.size()
    }

    fn monitor(&self) -> Monitor {
        frame::monitor(self.handle)
    }

    fn resize(&mut self, size: Size) {
        self.frame.resize(size);
    }

    fn fills_screen(&self) -> bool {
        self.frame.fills_screen()
    }

    fn toggle_fullscreen(&mut self) {
        self.frame.toggle_fullscreen();
    }

    fn focus(&self) -> Focus {
        if messages::has_focus() { Focus::Here } else { Focus::Elsewhere }
    }

    fn keep_awake(&self) {
        // SAFETY: it takes a constant.
        unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED) };
    }

    fn waker(&self) -> Box<dyn Fn() + Send> {
        let handle = self.handle as usize;
        // SAFETY: any thread may post, and posting to a window that has gone only fails.
        Box::new(move || _ = unsafe { PostMessageW(handle as HWND, messages::WAKE, 0, 0) })
    }

    fn wait(&mut self, most: Option<Duration>) {
        let millis = |most: Duration| most.as_micros().div_ceil(1000).min(1 << 30) as u32;
        let most = most.map_or(INFINITE, millis);
        if !messages::take_news() {
            // SAFETY: the list of other things to wait for is empty.
            unsafe {
                MsgWaitForMultipleObjectsEx(0, null(), most, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
            };
        }
    }

    fn update(&mut self) -> Vec<WindowEvent> {
        self.window.update();
        messages::take_events()
    }

    fn show(&mut self, pixels: &[u32], width: usize, changed: &[Area]) {
        // SAFETY: the window lives.
        let context = unsafe { GetDC(self.handle) };
        for &[left, top, columns, rows] in changed {
            // Windows counts a part's rows from the bottom, so it is given those rows as a whole.
            let strip = &pixels[top * width..(top + rows) * width];
            let header = BITMAPINFOHEADER {
                biSize: size_of::<BITMAPINFOHEADER>() as u32,
                biWidth: width as i32,
                // A negative height means that the top row comes first.
                biHeight: -(rows as i32),
                biPlanes: 1,
                biBitCount: 32,
                ..Default::default()
            };
            let info = BITMAPINFO { bmiHeader: header, ..Default::default() };
            let (x, y, w, h) = (left as i32, top as i32, columns as u32, rows as u32);
            let bits = strip.as_ptr().cast();
            // SAFETY: the strip has the size that the header gives.
            unsafe {
                SetDIBitsToDevice(context, x, y, w, h, x, 0, 0, h, bits, &info, DIB_RGB_COLORS)
            };
        }
        // SAFETY: the context is this window's.
        unsafe { ReleaseDC(self.handle, context) };
    }
}
