//! Which key an event is about. minifb would tell too, but only after a round trip to the server.

use super::connection::Connection;
use brick_core::input::Key;
use std::ffi::CStr;
use x11_dl::keysym::{XK_KP_0, XK_KP_9};
use x11_dl::xlib::XKeyEvent;

/// By its symbol in the first layout, whatever Shift, Caps Lock and Num Lock make of it.
pub(super) fn of_event(server: &Connection, mut event: XKeyEvent) -> Option<Key> {
    let x = server.xlib();
    // SAFETY: the event's connection is open.
    let [plain, shifted] =
        [0, 1].map(|level| unsafe { (x.XLookupKeysym)(&mut event, level) as u32 });
    if (XK_KP_0..=XK_KP_9).contains(&shifted) {
        return Key::named(&format!("keypad_{}", shifted - XK_KP_0));
    }
    // The symbol of an ASCII character is that character.
    if let Some(character) = char::from_u32(plain).filter(char::is_ascii) {
        return Key::named(&character.to_string());
    }
    // SAFETY: it gives a C string that lasts, or null.
    let name = unsafe { (x.XKeysymToString)(plain.into()).as_ref().map(|it| CStr::from_ptr(it)) };
    Key::named(match name?.to_str().ok()? {
        "Prior" => "page_up",
        "Next" => "page_down",
        "KP_Enter" => "enter",
        name => name.trim_end_matches("_L").trim_end_matches("_R"),
    })
}
