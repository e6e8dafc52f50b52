//! On X11. minifb throws away the events that it doesn't know, so the mouse and exposures come
//! over a connection of our own, which also carries the pixels.

use super::{Area, WindowEvent};
use crate::platform::process::poll;
use minifb::Window;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::ffi::c_int;
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::ptr::{null, null_mut};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use x11_dl::xlib::{self, Display, XEvent, Xlib};

type Save = Box<dyn FnOnce() + Send>;
static ON_LOSS: Mutex<Option<Save>> = Mutex::new(None);

/// It must not outlive its window, whose connection it borrows.
pub struct Desktop {
    x: Xlib,
    ours: *mut Display,
    theirs: *mut Display,
    window: xlib::Window,
    alarm: UnixStream,
    bell: Arc<UnixStream>,
}

/// Xlib would end the process when it draws on a window that somebody has just destroyed.
extern "C" fn ignore_error(_: *mut Display, _: *mut xlib::XErrorEvent) -> c_int {
    0
}

/// The server is gone, and Xlib ends the process when this returns.
extern "C" fn lose_server(_: *mut Display) -> c_int {
    if let Some(save) = ON_LOSS.lock().ok().and_then(|mut save| save.take()) {
        save();
    }
    0
}

impl Desktop {
    pub fn new(window: &Window) -> Result<Self, String> {
        let x = Xlib::open().map_err(|error| error.to_string())?;
        let theirs: *mut Display = match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => {
                handle.display.ok_or("no display")?.as_ptr().cast()
            }
            _ => return Err("the window is not an X11 one".into()),
        };
        let window = window.get_window_handle() as xlib::Window;
        let (alarm, bell) = UnixStream::pair().map_err(|error| error.to_string())?;
        let _ = (alarm.set_nonblocking(true), bell.set_nonblocking(true));
        let keys = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
        let mouse = xlib::ButtonPressMask | xlib::ButtonReleaseMask | xlib::PointerMotionMask;
        let name = c"brickconsole".as_ptr().cast_mut();
        // SAFETY: both connections are open, and Xlib only reads the name.
        let ours = unsafe {
            (x.XSetErrorHandler)(Some(ignore_error));
            (x.XSetIOErrorHandler)(Some(lose_server));
            let ours = (x.XOpenDisplay)(null());
            if ours.is_null() {
                return Err("the display refuses a second connection".into());
            }
            // Only one client at a time may listen to a window's buttons.
            (x.XSelectInput)(theirs, window, keys | xlib::StructureNotifyMask);
            (x.XSync)(theirs, xlib::False);
            (x.XSelectInput)(ours, window, mouse | xlib::ExposureMask | xlib::StructureNotifyMask);
            (x.XSetClassHint)(
                ours,
                window,
                &mut xlib::XClassHint { res_name: name, res_class: name },
            );
            ours
        };
        Ok(Self { x, ours, theirs, window, alarm, bell: Arc::new(bell) })
    }

    /// Has `save` called if the desktop is about to take the process down with it.
    pub fn on_loss(&self, save: impl FnOnce() + Send + 'static) {
        let _ = ON_LOSS.lock().map(|mut slot| *slot = Some(Box::new(save)));
    }

    /// Something that ends a [`wait`](Self::wait) from another thread.
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let bell = self.bell.clone();
        move || drop((&*bell).write(&[0]))
    }

    fn has_events(&self, display: *mut Display) -> bool {
        // SAFETY: one of our two open connections.
        unsafe { (self.x.XPending)(display) > 0 }
    }

    pub fn wait(&mut self, most: Option<Duration>) {
        if !self.has_events(self.ours) && !self.has_events(self.theirs) {
            // SAFETY: both connections are open.
            let [ours, theirs] =
                [self.ours, self.theirs].map(|at| unsafe { (self.x.XConnectionNumber)(at) });
            poll([ours, theirs, self.alarm.as_raw_fd()], libc::POLLIN, most);
        }
        let _ = self.alarm.read(&mut [0; 256]);
    }

    /// Lets minifb deliver its keys, and returns all else.
    pub fn update(&mut self, window: &mut Window) -> Vec<WindowEvent> {
        // Each update costs a round trip to the server.
        if self.has_events(self.theirs) {
            window.update();
        }
        let mut happenings = Vec::from_iter((!window.is_open()).then_some(WindowEvent::Closed));
        while self.has_events(self.ours) {
            let mut event = XEvent { pad: [0; 24] };
            // SAFETY: the connection is open, and there is an event to take.
            unsafe { (self.x.XNextEvent)(self.ours, &mut event) };
            match event.get_type() {
                xlib::Expose => happenings.push(WindowEvent::Exposed),
                xlib::DestroyNotify => happenings.push(WindowEvent::Closed),
                xlib::MotionNotify => {
                    let xlib::XMotionEvent { x, y, .. } = event.into();
                    happenings.push(WindowEvent::Pointer { x, y });
                }
                kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                    let xlib::XButtonEvent { x, y, button, .. } = event.into();
                    let (right, down) = (button == xlib::Button3, kind == xlib::ButtonPress);
                    if right || button == xlib::Button1 {
                        happenings.extend([
                            WindowEvent::Pointer { x, y },
                            WindowEvent::Button { right, down },
                        ]);
                    }
                }
                _ => {}
            }
        }
        happenings
    }

    /// Shows a picture, of which these areas have changed.
    pub fn show(&mut self, _window: &mut Window, pixels: &[u32], width: usize, changed: &[Area]) {
        let (x, display) = (&self.x, self.ours);
        let (width, height) = (width as u32, (pixels.len() / width) as u32);
        // SAFETY: the image has the picture's size, Xlib clips each area to it and only reads the
        // pixels, and they are taken out before it is freed. minifb has checked the pixel format.
        unsafe {
            let screen = (x.XDefaultScreen)(display);
            let (visual, gc) =
                ((x.XDefaultVisual)(display, screen), (x.XDefaultGC)(display, screen));
            let depth = (x.XDefaultDepth)(display, screen) as u32;
            let data = pixels.as_ptr().cast_mut().cast();
            let image = (x.XCreateImage)(
                display,
                visual,
                depth,
                xlib::ZPixmap,
                0,
                data,
                width,
                height,
                32,
                0,
            );
            if image.is_null() {
                return;
            }
            for &[left, top, width, height] in changed {
                let (left, top, width, height) =
                    (left as i32, top as i32, width as u32, height as u32);
                (x.XPutImage)(display, self.window, gc, image, left, top, left, top, width, height);
            }
            (*image).data = null_mut();
            (x.XDestroyImage)(image);
            (x.XFlush)(display);
        }
    }
}
