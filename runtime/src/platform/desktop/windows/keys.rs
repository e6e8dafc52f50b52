//! Which key a message is about. minifb goes by a key's place, and so would call the A of a French
//! keyboard Q. Windows's virtual keys follow the layout, as the console's names do.

use brick_core::input::Key;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;

const NAMED: [(VIRTUAL_KEY, &str); 21] = [
    (VK_LEFT, "left"),
    (VK_RIGHT, "right"),
    (VK_UP, "up"),
    (VK_DOWN, "down"),
    (VK_SPACE, "space"),
    (VK_RETURN, "enter"),
    (VK_ESCAPE, "escape"),
    (VK_TAB, "tab"),
    (VK_BACK, "backspace"),
    (VK_DELETE, "delete"),
    (VK_INSERT, "insert"),
    (VK_HOME, "home"),
    (VK_END, "end"),
    (VK_PRIOR, "page_up"),
    (VK_NEXT, "page_down"),
    (VK_PAUSE, "pause"),
    (VK_SHIFT, "shift"),
    (VK_CONTROL, "ctrl"),
    (VK_MENU, "alt"),
    (VK_LWIN, "super"),
    (VK_RWIN, "super"),
];

/// The scan codes of the keypad's 0 to 9, which Num Lock doesn't change.
const KEYPAD: [u32; 10] = [0x52, 0x4f, 0x50, 0x51, 0x4b, 0x4c, 0x4d, 0x47, 0x48, 0x49];

/// The key of a `WM_KEYDOWN` or its like, after a code that tells it from its twin.
pub(super) fn of_message(virtual_key: VIRTUAL_KEY, details: isize) -> Option<(u32, Key)> {
    // With the bit that marks an extended key, such as the right Ctrl.
    let scan_code = (details >> 16) as u32 & 0x1ff;
    let key = Key::named(&name(virtual_key, scan_code)?)?;
    let code = match virtual_key {
        // While both Shift keys are down, Windows reports the release of only the last.
        VK_SHIFT | VK_LWIN | VK_RWIN => virtual_key.into(),
        // Shift changes the virtual key of one that is held.
        _ if KEYPAD.contains(&scan_code) => scan_code << 16,
        _ => scan_code << 16 | u32::from(virtual_key),
    };
    Some((code, key))
}

/// Whether the key with this code is up by now. After Win+V, Windows never reports Win's release.
pub(super) fn has_gone_up_unseen(code: u32) -> bool {
    let is_win = [VK_LWIN, VK_RWIN].map(u32::from).contains(&code);
    // SAFETY: it takes only a number.
    is_win && unsafe { GetKeyState(code as i32) } >= 0
}

fn name(virtual_key: VIRTUAL_KEY, scan_code: u32) -> Option<String> {
    if let Some(digit) = KEYPAD.iter().position(|&code| code == scan_code) {
        return Some(format!("keypad_{digit}"));
    }
    if let Some(&(_, name)) = NAMED.iter().find(|&&(known, _)| known == virtual_key) {
        return Some(name.into());
    }
    let symbol = match virtual_key {
        VK_F1..=VK_F12 => return Some(format!("f{}", virtual_key - VK_F1 + 1)),
        // These are their characters. A layout with no Latin letters has them in their US places.
        VK_0..=VK_9 | VK_A..=VK_Z => u32::from(virtual_key),
        // SAFETY: it takes only numbers. The top bit, which marks a dead key, is dropped.
        _ => 0xffff & unsafe { MapVirtualKeyW(virtual_key.into(), MAPVK_VK_TO_CHAR) },
    };
    char::from_u32(symbol).map(String::from)
}
