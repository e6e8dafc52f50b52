//! The size and the scale of the screen.

use super::connection::Connection;
use crate::platform::desktop::window::Monitor;
use brick_core::display::pixels::Rect;
use std::ffi::CStr;
use x11_dl::xinerama;

/// Dots to an inch, at a scale of 1.
const USUAL_DPI: f32 = 96.0;
const MAX_SCALE: f32 = 8.0;

impl Connection {
    pub(super) fn monitor(&self) -> Monitor {
        let room = self.work_area();
        let scale = self.dpi().map_or(1.0, |dpi| (dpi / USUAL_DPI).clamp(1.0, MAX_SCALE));
        Monitor { room: (room.w, room.h), scale }
    }

    /// The main monitor's part of the X screen, which spans them all.
    pub(super) fn main_monitor(&self) -> Rect {
        let x = self.xlib();
        // SAFETY: the connection is open.
        let whole = unsafe {
            let screen = (x.XDefaultScreen)(self.display());
            let width = (x.XDisplayWidth)(self.display(), screen);
            Rect::new(0, 0, width, (x.XDisplayHeight)(self.display(), screen))
        };
        let Ok(xinerama) = xinerama::Xlib::open() else { return whole };
        let mut count = 0;
        // SAFETY: the connection is open. A list that is not null has an entry, and is ours to free.
        unsafe {
            let list = (xinerama.XineramaQueryScreens)(self.display(), &mut count);
            let Some(&first) = list.as_ref() else { return whole };
            (x.XFree)(list.cast());
            Rect::new(
                first.x_org.into(),
                first.y_org.into(),
                first.width.into(),
                first.height.into(),
            )
        }
    }

    /// What the desktop's panels leave of the main monitor.
    pub(super) fn work_area(&self) -> Rect {
        let monitor = self.main_monitor();
        let numbers = self.numbers(self.root(), c"_NET_WORKAREA");
        let Some(first) = numbers.first_chunk::<4>() else { return monitor };
        let [x, y, w, h] = first.map(|number| i32::from(number as u16));
        let area = monitor.within(Rect::new(x, y, w, h));
        if area.is_empty() { monitor } else { area }
    }

    /// Every desktop tells X programs its scale in the resource `Xft.dpi`.
    fn dpi(&self) -> Option<f32> {
        // SAFETY: the connection is open, and owns the string.
        let resources = unsafe {
            let text = (self.xlib().XResourceManagerString)(self.display());
            (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy())?
        };
        let dpi = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"))?;
        dpi.trim().parse().ok().filter(|dpi: &f32| dpi.is_finite())
    }
}
