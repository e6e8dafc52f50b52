//! Dealing with the window manager: the window's class, icon, size and full screen.

use super::connection::Connection;
use crate::platform::desktop::window::{Opening, Size};
use brick_core::display::pixels::{ICON_SIDE, Rect, icon};
use std::ffi::{CStr, c_long, c_ulong};
use std::time::{Duration, Instant};
use x11_dl::xlib;

const STATE: &CStr = c"_NET_WM_STATE";
const FULLSCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
const MAXIMISED: &CStr = c"_NET_WM_STATE_MAXIMIZED_VERT";
/// How long the window manager may take over each step, before we go on without it.
const PATIENCE: Duration = Duration::from_millis(500);

pub(super) struct Frame {
    window: xlib::Window,
    /// Where it was, while it covers the screen with no help from a window manager.
    place_before: Option<Rect>,
}

fn wait_until(is_done: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_done() && began.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(1));
    }
}

impl Frame {
    /// minifb maps its window before anybody can describe it, and a window manager reads the class
    /// only then. So it opens as a bare dot, which this takes off the screen again.
    pub(super) fn withdrawn(server: &Connection, window: xlib::Window) -> Self {
        let frame = Self { window, place_before: None };
        wait_until(|| frame.attributes(server).map_state != xlib::IsUnmapped);
        let x = server.xlib();
        // SAFETY: the connection is open.
        unsafe {
            (x.XWithdrawWindow)(server.display(), window, (x.XDefaultScreen)(server.display()));
        }
        // The state is 0, or gone, when the window manager has let go.
        wait_until(|| server.numbers(window, c"WM_STATE").first().is_none_or(|&state| state == 0));
        frame
    }

    /// Describes the window, and puts it on the screen.
    pub(super) fn show(&mut self, server: &Connection, opening: &Opening) {
        let x = server.xlib();
        let name = c"brickconsole".as_ptr().cast_mut();
        let mut class = xlib::XClassHint { res_name: name, res_class: name };
        // SAFETY: the hints are plain numbers.
        let mut hints: xlib::XSizeHints = unsafe { std::mem::zeroed() };
        hints.flags = xlib::PMinSize;
        (hints.min_width, hints.min_height) = opening.minimum;
        // SAFETY: the connection is open, and Xlib only reads the name and the hints.
        unsafe {
            (x.XSetClassHint)(server.display(), self.window, &mut class);
            (x.XSetWMNormalHints)(server.display(), self.window, &mut hints);
            // This is what left the dot with no border.
            (x.XDeleteProperty)(server.display(), self.window, server.atom(c"_MOTIF_WM_HINTS"));
        }
        server.set_numbers(self.window, c"_NET_WM_ICON", xlib::XA_CARDINAL, &icons());

        let room = server.work_area();
        let (width, height) = opening.size;
        let place = Rect::new(room.x, room.y, width, height);
        self.place(server, place.moved((room.w - width) / 2, (room.h - height) / 2));
        if opening.fullscreen && has_fullscreen(server) {
            server.set_numbers(self.window, STATE, xlib::XA_ATOM, &[server.atom(FULLSCREEN)]);
        } else if opening.fullscreen {
            self.toggle_fullscreen(server);
        }
        // SAFETY: the connection is open.
        unsafe {
            (x.XMapRaised)(server.display(), self.window);
            (x.XSync)(server.display(), xlib::False);
        }
    }

    fn attributes(&self, server: &Connection) -> xlib::XWindowAttributes {
        // SAFETY: the connection is open, and the attributes are plain numbers and pointers.
        unsafe {
            let mut attributes = std::mem::zeroed();
            (server.xlib().XGetWindowAttributes)(server.display(), self.window, &mut attributes);
            attributes
        }
    }

    pub(super) fn size(&self, server: &Connection) -> Size {
        let attributes = self.attributes(server);
        (attributes.width.max(1), attributes.height.max(1))
    }

    fn place(&self, server: &Connection, Rect { x, y, w, h }: Rect) {
        let xlib = server.xlib();
        // SAFETY: the connection is open.
        unsafe {
            (xlib.XMoveResizeWindow)(server.display(), self.window, x, y, w as u32, h as u32);
            (xlib.XFlush)(server.display());
        }
    }

    pub(super) fn resize(&self, server: &Connection, (width, height): Size) {
        let x = server.xlib();
        // SAFETY: the connection is open.
        unsafe {
            (x.XResizeWindow)(server.display(), self.window, width as u32, height as u32);
            (x.XFlush)(server.display());
        }
    }

    /// Whether it is in full screen, or maximised.
    pub(super) fn fills_screen(&self, server: &Connection) -> bool {
        let states = server.numbers(self.window, STATE);
        let has = |state: &CStr| states.contains(&server.atom(state));
        self.place_before.is_some() || has(FULLSCREEN) || has(MAXIMISED)
    }

    pub(super) fn toggle_fullscreen(&mut self, server: &Connection) {
        if let Some(place) = self.place_before.take() {
            self.place(server, place);
        } else if has_fullscreen(server) {
            self.ask_to_toggle(server, FULLSCREEN);
        } else {
            let now = self.attributes(server);
            self.place_before = Some(Rect::new(now.x, now.y, now.width, now.height));
            self.place(server, server.main_monitor());
        }
    }

    fn ask_to_toggle(&self, server: &Connection, state: &CStr) {
        const TOGGLE: c_long = 2;
        const FROM_A_PROGRAM: c_long = 1;
        let mut event = xlib::XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: server.display(),
            window: self.window,
            message_type: server.atom(STATE),
            format: 32,
            data: [TOGGLE, server.atom(state) as c_long, 0, FROM_A_PROGRAM, 0].into(),
        });
        let manager = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        let x = server.xlib();
        // SAFETY: the connection is open, and Xlib only reads the event.
        unsafe {
            (x.XSendEvent)(server.display(), server.root(), xlib::False, manager, &mut event);
            (x.XFlush)(server.display());
        }
    }
}

pub(super) fn has_window_manager(server: &Connection) -> bool {
    !server.numbers(server.root(), c"_NET_SUPPORTING_WM_CHECK").is_empty()
}

/// Whether there is a window manager that knows full screen.
fn has_fullscreen(server: &Connection) -> bool {
    server.numbers(server.root(), c"_NET_SUPPORTED").contains(&server.atom(FULLSCREEN))
}

/// Each size's width, height and pixels.
fn icons() -> Vec<c_ulong> {
    let mut numbers = Vec::new();
    for scale in [1, 2] {
        numbers.extend([(ICON_SIDE * scale) as c_ulong; 2]);
        numbers.extend(icon(scale).into_iter().map(c_ulong::from));
    }
    numbers
}
