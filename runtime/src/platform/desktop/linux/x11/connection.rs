//! Our own connection to the X server, and sending pixels over it.

use crate::platform::desktop::window::Area;
use std::ffi::c_int;
use std::ptr::{null, null_mut};
use x11_dl::xlib::{self, Display, Xlib};

/// The bits of red, green and blue in our pictures, and in a pixel of most displays.
const OUR_MASKS: [u32; 3] = [0xff_0000, 0xff00, 0xff];

/// It is never closed, as Xlib would end the process if the server had gone by then.
pub(super) struct Connection {
    xlib: Xlib,
    display: *mut Display,
    /// The bits of red, green and blue in a pixel of this display.
    masks: [u32; 3],
    /// The picture in the display's format, where that is not ours.
    converted: Vec<u32>,
}

impl Connection {
    /// Refuses a display whose pixels are not true colours in 32 bits.
    pub(super) fn open() -> Result<Self, String> {
        let xlib = Xlib::open().map_err(|error| format!("Xlib can't be loaded: {error}"))?;
        // SAFETY: minifb turns on Xlib's locks, which must be done before any other call.
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(null())
        };
        if display.is_null() {
            return Err("DISPLAY names no X server".into());
        }
        // SAFETY: the connection is open, and owns its visual.
        let (visual, depth) = unsafe {
            let screen = (xlib.XDefaultScreen)(display);
            (*(xlib.XDefaultVisual)(display, screen), (xlib.XDefaultDepth)(display, screen))
        };
        let masks = [visual.red_mask, visual.green_mask, visual.blue_mask].map(|mask| mask as u32);
        let connection = Self { xlib, display, masks, converted: Vec::new() };
        if connection.bits_per_pixel(depth) != Some(32) || masks.contains(&0) {
            return Err(format!("the display has {depth}-bit colour, and 24 or 30 is needed"));
        }
        Ok(connection)
    }

    pub(super) fn xlib(&self) -> &Xlib {
        &self.xlib
    }

    pub(super) fn display(&self) -> *mut Display {
        self.display
    }

    fn bits_per_pixel(&self, depth: c_int) -> Option<c_int> {
        let mut count = 0;
        // SAFETY: the connection is open. The list has `count` entries, and is ours to free.
        unsafe {
            let list = (self.xlib.XListPixmapFormats)(self.display, &mut count);
            if list.is_null() {
                return None;
            }
            let formats = std::slice::from_raw_parts(list, count as usize);
            let format = formats.iter().find(|format| format.depth == depth).copied();
            (self.xlib.XFree)(list.cast());
            format.map(|format| format.bits_per_pixel)
        }
    }

    /// Sends these areas of a picture to a window.
    pub(super) fn put_image(
        &mut self,
        window: xlib::Window,
        pixels: &[u32],
        width: usize,
        areas: &[Area],
    ) {
        let pixels = if self.masks == OUR_MASKS {
            pixels
        } else {
            self.convert(pixels, width, areas);
            &self.converted
        };
        let x = &self.xlib;
        let display = self.display;
        let height = (pixels.len() / width) as u32;
        let width = width as u32;
        // SAFETY: the image has the picture's size, at the 32 bits a pixel that `open` checked.
        // Xlib clips each area to it and only reads the pixels, which are taken out before it is
        // freed.
        unsafe {
            let screen = (x.XDefaultScreen)(display);
            let visual = (x.XDefaultVisual)(display, screen);
            let gc = (x.XDefaultGC)(display, screen);
            let depth = (x.XDefaultDepth)(display, screen) as u32;
            let data = pixels.as_ptr().cast_mut().cast();
            let format = xlib::ZPixmap;
            let image =
                (x.XCreateImage)(display, visual, depth, format, 0, data, width, height, 32, 0);
            if image.is_null() {
                return;
            }
            for &[left, top, width, height] in areas {
                let [left, top] = [left as i32, top as i32];
                let [width, height] = [width as u32, height as u32];
                (x.XPutImage)(display, window, gc, image, left, top, left, top, width, height);
            }
            (*image).data = null_mut();
            (x.XDestroyImage)(image);
            (x.XFlush)(display);
        }
    }

    /// Brings these areas of `converted` up to date.
    fn convert(&mut self, pixels: &[u32], width: usize, areas: &[Area]) {
        self.converted.resize(pixels.len(), 0);
        for &[left, top, columns, rows] in areas {
            for row in top..top + rows {
                let start = row * width + left;
                let span = &pixels[start..start + columns];
                for (converted, &pixel) in self.converted[start..].iter_mut().zip(span) {
                    *converted = in_masks(pixel, self.masks);
                }
            }
        }
    }
}

/// One of our pixels, with each colour scaled to fill its mask.
fn in_masks(pixel: u32, masks: [u32; 3]) -> u32 {
    let [_, colours @ ..] = pixel.to_be_bytes();
    let mut converted = 0;
    for (colour, mask) in colours.into_iter().zip(masks) {
        converted |= (u64::from(colour) * u64::from(mask) / 255) as u32 & mask;
    }
    converted
}
