//! The least that a program can do: it has a window, and moves a square on each key.

use anyhow::Result;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ConnectionExt, CreateWindowAux, EventMask, ImageFormat, WindowClass,
};

pub const COMMAND: &str = "be-the-floor";
pub const SIZE: (i16, i16) = (400, 700);

pub fn run() -> Result<()> {
    let (x, screen) = x11rb::connect(None)?;
    let (window, pen, root) = (x.generate_id()?, x.generate_id()?, x.setup().roots[screen].root);
    let wishes = CreateWindowAux::new()
        .background_pixel(0)
        .event_mask(EventMask::KEY_PRESS | EventMask::EXPOSURE);
    let (width, height) = (SIZE.0 as u16, SIZE.1 as u16);
    x.create_window(
        0,
        window,
        root,
        0,
        0,
        width,
        height,
        0,
        WindowClass::INPUT_OUTPUT,
        0,
        &wishes,
    )?;
    x.create_gc(pen, window, &Default::default())?;
    x.map_window(window)?;
    let mut left = false;
    loop {
        x.flush()?;
        if let Event::KeyPress(_) | Event::Expose(_) = x.wait_for_event()? {
            left = !left;
            let row =
                [[if left { 255u8 } else { 0 }; 80], [if left { 0 } else { 255 }; 80]].concat();
            x.put_image(
                ImageFormat::Z_PIXMAP,
                window,
                pen,
                40,
                20,
                100,
                100,
                0,
                24,
                &row.repeat(20),
            )?;
        }
    }
}
