//! Reading and writing the properties through which X clients and window managers talk.

use super::connection::Connection;
use std::ffi::{CStr, c_ulong};
use std::ptr::null_mut;
use x11_dl::xlib::{self, Atom, Window};

/// More than any property that we read has.
const MAX_NUMBERS: i64 = 4096;

impl Connection {
    pub(super) fn root(&self) -> Window {
        // SAFETY: the connection is open.
        unsafe { (self.xlib().XDefaultRootWindow)(self.display()) }
    }

    pub(super) fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the connection is open, and Xlib only reads the name.
        unsafe { (self.xlib().XInternAtom)(self.display(), name.as_ptr(), xlib::False) }
    }

    /// A property of 32-bit numbers, which Xlib holds in longs. It is empty if there is none.
    pub(super) fn numbers(&self, window: Window, name: &CStr) -> Vec<c_ulong> {
        let mut kind = 0;
        let mut bits = 0;
        let mut count = 0;
        let mut unread = 0;
        let mut data = null_mut();
        // SAFETY: the connection is open. The data has `count` entries, and is ours to free.
        unsafe {
            (self.xlib().XGetWindowProperty)(
                self.display(),
                window,
                self.atom(name),
                0,
                MAX_NUMBERS as _,
                xlib::False,
                xlib::AnyPropertyType as Atom,
                &mut kind,
                &mut bits,
                &mut count,
                &mut unread,
                &mut data,
            );
            if data.is_null() {
                return Vec::new();
            }
            let count = if bits == 32 { count as usize } else { 0 };
            let numbers = std::slice::from_raw_parts(data.cast::<c_ulong>(), count).to_vec();
            (self.xlib().XFree)(data.cast());
            numbers
        }
    }

    pub(super) fn set_numbers(&self, window: Window, name: &CStr, kind: Atom, numbers: &[c_ulong]) {
        let name = self.atom(name);
        let data = numbers.as_ptr().cast();
        let count = numbers.len() as i32;
        let mode = xlib::PropModeReplace;
        // SAFETY: the connection is open, and Xlib reads `count` longs.
        unsafe {
            (self.xlib().XChangeProperty)(
                self.display(),
                window,
                name,
                kind,
                32,
                mode,
                data,
                count,
            );
        }
    }
}
