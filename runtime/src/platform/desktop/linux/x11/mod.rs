//! On X11. minifb makes the window, and tells when it is closed. It throws away the events that it
//! doesn't know, so all else comes over a connection of our own, which also carries the pixels.

mod connection;
mod frame;
pub(super) mod input_method;
mod keys;
mod monitor;
mod properties;

use super::Sleep;
use crate::platform::desktop::keyboard::Keyboard;
use crate::platform::desktop::loss;
use crate::platform::desktop::window::{
    self, Area, Desktop, Focus, Monitor, Opening, Size, WindowEvent,
};
use brick_core::input::Pointer;
use connection::Connection;
use frame::Frame;
use minifb::{Window, WindowOptions};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::ffi::c_int;
use std::ptr::null_mut;
use std::time::Duration;
use x11_dl::xlib::{self, Display, XEvent};

pub(super) struct X11 {
    window: Window,
    /// minifb's connection. It is open while `window` lives, which is never lent out or replaced.
    theirs: *mut Display,
    ours: Connection,
    frame: Frame,
    keyboard: Keyboard,
    size: Size,
    focus: Focus,
    sleep: Sleep,
    /// Our connection may have events. Asking costs a system call, which a new picture needn't wait for.
    has_news: bool,
}

/// Xlib would end the process when it draws on a window that somebody has just destroyed.
extern "C" fn ignore_error(_: *mut Display, _: *mut xlib::XErrorEvent) -> c_int {
    0
}

/// The server is gone, and Xlib ends the process when this returns.
extern "C" fn lose_server(_: *mut Display) -> c_int {
    loss::save_now();
    0
}

impl X11 {
    pub(super) fn open(
        title: &str,
        keyboard: Keyboard,
        sleep: Sleep,
        plan: impl FnOnce(Monitor) -> Opening,
    ) -> Result<Self, String> {
        // minifb crashes if it fails after it has connected, so its needs are checked first.
        let ours = Connection::open()?;
        input_method::check(&ours)?;
        let opening = plan(ours.monitor());
        let bare = WindowOptions { none: true, ..WindowOptions::default() };
        let mut window = window::open(title, (1, 1), bare)?;
        let theirs: *mut Display = match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => {
                handle.display.ok_or("no display")?.as_ptr().cast()
            }
            _ => return Err("the window is not an X11 one".into()),
        };
        let id = window.get_window_handle() as xlib::Window;
        let keys = xlib::KeyPressMask | xlib::KeyReleaseMask;
        let mouse = xlib::ButtonPressMask | xlib::ButtonReleaseMask | xlib::PointerMotionMask;
        let x = ours.xlib();
        // SAFETY: both connections are open.
        unsafe {
            (x.XSetErrorHandler)(Some(ignore_error));
            (x.XSetIOErrorHandler)(Some(lose_server));
            // Only one client at a time may listen to a window's buttons.
            (x.XSelectInput)(theirs, id, xlib::NoEventMask);
            (x.XSync)(theirs, xlib::False);
            let changes = xlib::ExposureMask | xlib::StructureNotifyMask | xlib::FocusChangeMask;
            (x.XSelectInput)(ours.display(), id, keys | mouse | changes);
            // A key that repeats then gives more presses, with no releases between them.
            (x.XkbSetDetectableAutoRepeat)(ours.display(), xlib::True, null_mut());
        }
        let mut frame = Frame::withdrawn(&ours, id);
        frame.show(&ours, &opening);
        let size = frame.size(&ours);
        // From here on minifb's queue is empty, so only its socket can have news.
        window.update();
        Ok(Self {
            window,
            theirs,
            ours,
            frame,
            keyboard,
            size,
            focus: Focus::Elsewhere,
            sleep,
            has_news: true,
        })
    }

    fn has_events(&self) -> bool {
        // SAFETY: the connection is open.
        unsafe { (self.ours.xlib().XPending)(self.ours.display()) > 0 }
    }
}

impl Desktop for X11 {
    fn size(&self) -> Size {
        self.size
    }

    fn monitor(&self) -> Monitor {
        self.ours.monitor()
    }

    fn resize(&mut self, size: Size) {
        self.frame.resize(&self.ours, size);
    }

    fn fills_screen(&self) -> bool {
        self.frame.fills_screen(&self.ours)
    }

    fn toggle_fullscreen(&mut self) {
        self.frame.toggle_fullscreen(&self.ours);
    }

    fn focus(&self) -> Focus {
        self.focus
    }

    fn keep_awake(&self) {
        // SAFETY: the connection is open.
        unsafe {
            (self.ours.xlib().XResetScreenSaver)(self.ours.display());
            (self.ours.xlib().XFlush)(self.ours.display());
        }
    }

    fn waker(&self) -> Box<dyn Fn() + Send> {
        self.sleep.waker()
    }

    fn wait(&mut self, most: Option<Duration>) {
        // Drawing may have read events off the socket, where no wait would see them.
        self.has_news = self.has_events();
        let most = if self.has_news { Some(Duration::ZERO) } else { most };
        // SAFETY: both connections are open.
        let sockets = [self.ours.display(), self.theirs]
            .map(|display| Some(unsafe { (self.ours.xlib().XConnectionNumber)(display) }));
        let [ours, theirs] = self.sleep.until_readable(sockets, most);
        self.has_news |= ours;
        if theirs {
            self.window.update();
        }
    }

    fn update(&mut self) -> Vec<WindowEvent> {
        let mut events = Vec::from_iter((!self.window.is_open()).then_some(WindowEvent::Closed));
        while self.has_news && self.has_events() {
            let mut event = XEvent { pad: [0; 24] };
            // SAFETY: the connection is open, and there is an event to take.
            unsafe { (self.ours.xlib().XNextEvent)(self.ours.display(), &mut event) };
            match event.get_type() {
                kind @ (xlib::KeyPress | xlib::KeyRelease) => {
                    let event = xlib::XKeyEvent::from(event);
                    if let Some(key) = keys::of_event(&self.ours, event) {
                        self.keyboard.change(event.keycode, key, kind == xlib::KeyPress);
                    }
                }
                xlib::MappingNotify => {
                    // SAFETY: the event's connection is open.
                    unsafe { (self.ours.xlib().XRefreshKeyboardMapping)(&mut event.into()) };
                }
                xlib::ConfigureNotify => {
                    let xlib::XConfigureEvent { width, height, .. } = event.into();
                    self.size = (width, height);
                }
                xlib::Expose => events.push(WindowEvent::Exposed),
                xlib::DestroyNotify => events.push(WindowEvent::Closed),
                // The window under the mouse gets these as the focus passes by, as after a grab.
                xlib::FocusIn | xlib::FocusOut
                    if xlib::XFocusChangeEvent::from(event).detail == xlib::NotifyPointer => {}
                xlib::FocusIn => self.focus = Focus::Here,
                xlib::FocusOut if xlib::XFocusChangeEvent::from(event).mode == xlib::NotifyGrab => {
                    self.focus = Focus::Grabbed;
                    events.push(WindowEvent::KeysGrabbed);
                }
                xlib::FocusOut | xlib::UnmapNotify => self.focus = Focus::Elsewhere,
                // With no window manager there may never be a focus.
                xlib::MapNotify if !frame::has_window_manager(&self.ours) => {
                    self.focus = Focus::Here
                }
                xlib::MotionNotify => {
                    let xlib::XMotionEvent { x, y, .. } = event.into();
                    events.push(WindowEvent::Pointer { x, y });
                }
                kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                    let xlib::XButtonEvent { x, y, button, .. } = event.into();
                    let pointer = match button {
                        xlib::Button1 => Pointer::Left,
                        xlib::Button2 => Pointer::Middle,
                        xlib::Button3 => Pointer::Right,
                        _ => continue,
                    };
                    events.push(WindowEvent::Pointer { x, y });
                    events.push(WindowEvent::Button { pointer, down: kind == xlib::ButtonPress });
                }
                _ => {}
            }
        }
        events
    }

    fn shows_areas(&self) -> bool {
        true
    }

    fn show(&mut self, pixels: &[u32], width: usize, changed: &[Area]) {
        let id = self.window.get_window_handle() as xlib::Window;
        self.ours.put_image(id, pixels, width, changed);
    }
}
