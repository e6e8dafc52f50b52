//! The window procedure, in place of minifb's. That one swallows Alt+F4, knows no Alt, and keeps
//! only where the mouse's buttons stand, which loses a short click.

use super::{frame, keys};
use crate::platform::desktop::keyboard::Keyboard;
use crate::platform::desktop::loss;
use crate::platform::desktop::window::{Size, WindowEvent};
use brick_core::input::Pointer;
use std::cell::{Cell, RefCell};
use std::ptr::null;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::ValidateRect;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetFocus, ReleaseCapture, SetCapture, VK_F4,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// The message by which another thread ends a wait.
pub(super) const WAKE: u32 = WM_APP;
/// In a mouse message, the bits of the left, right and middle buttons.
const ANY_BUTTON: WPARAM = 0x1 | 0x2 | 0x10;

// Windows calls the procedure on the window's thread, and gives it nothing of ours.
thread_local! {
    static KEYBOARD: RefCell<Keyboard> = RefCell::default();
    static MINIMUM: Cell<Size> = const { Cell::new((0, 0)) };
    /// minifb empties the queue of messages, so a wait would never see a wake that came just before.
    static IS_WOKEN: Cell<bool> = const { Cell::new(false) };
    static EVENTS: RefCell<Vec<WindowEvent>> = const { RefCell::new(Vec::new()) };
}

/// From now on the window's messages come here.
pub(super) fn answer_for(window: HWND, keyboard: Keyboard, minimum: Size) {
    KEYBOARD.set(keyboard);
    MINIMUM.set(minimum);
    // SAFETY: the function has the type of a window procedure.
    unsafe { SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _) };
}

pub(super) fn has_focus() -> bool {
    // SAFETY: it takes nothing. It is null unless this thread's window has the focus.
    !unsafe { GetFocus() }.is_null()
}

/// Whether there are events to take, or a [`WAKE`] has come since the last call.
pub(super) fn take_news() -> bool {
    IS_WOKEN.take() || EVENTS.with_borrow(|events| !events.is_empty())
}

pub(super) fn take_events() -> Vec<WindowEvent> {
    EVENTS.take()
}

fn report(event: WindowEvent) {
    EVENTS.with_borrow_mut(|events| events.push(event));
}

/// # Safety
///
/// Only Windows may call it, as the parameters of some messages are pointers.
unsafe extern "system" fn procedure(window: HWND, message: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    let is_alt_down = (l >> 16) as u32 & KF_ALTDOWN != 0;
    match message {
        WAKE => IS_WOKEN.set(true),
        WM_CLOSE => report(WindowEvent::Closed),
        WM_SYSKEYDOWN if w == WPARAM::from(VK_F4) && is_alt_down => report(WindowEvent::Closed),
        WM_KEYDOWN | WM_SYSKEYDOWN => report_key(w, l, true),
        WM_KEYUP | WM_SYSKEYUP => report_key(w, l, false),
        // Windows would look for a menu with that letter, and beep.
        WM_SYSCHAR => {}
        WM_MOUSEMOVE => report_place(l),
        WM_LBUTTONDOWN => report_press(window, Pointer::Left, l),
        WM_MBUTTONDOWN => report_press(window, Pointer::Middle, l),
        WM_RBUTTONDOWN => report_press(window, Pointer::Right, l),
        WM_LBUTTONUP => report_release(Pointer::Left, w),
        WM_MBUTTONUP => report_release(Pointer::Middle, w),
        WM_RBUTTONUP => report_release(Pointer::Right, w),
        WM_PAINT => {
            // SAFETY: null means the whole window.
            unsafe { ValidateRect(window, null()) };
            report(WindowEvent::Exposed);
        }
        WM_ENTERSIZEMOVE | WM_ENTERMENULOOP => KEYBOARD.with_borrow(Keyboard::interrupt),
        WM_GETMINMAXINFO => {
            let (x, y) = frame::outer_size(window, MINIMUM.get());
            // SAFETY: this message points to the limits.
            unsafe { (*(l as *mut MINMAXINFO)).ptMinTrackSize = POINT { x, y } };
        }
        // SAFETY: this message points to the place that suits the new monitor's scale.
        WM_DPICHANGED => frame::place(window, unsafe { *(l as *const RECT) }),
        WM_ENDSESSION if w != 0 => loss::save_now(),
        // SAFETY: the message is passed on as it came.
        _ => return unsafe { DefWindowProcW(window, message, w, l) },
    }
    0
}

fn report_key(virtual_key: WPARAM, details: LPARAM, down: bool) {
    KEYBOARD.with_borrow(|keyboard| keyboard.release_where(keys::has_gone_up_unseen));
    if let Some((code, key)) = keys::of_message(virtual_key as u16, details) {
        KEYBOARD.with_borrow(|keyboard| keyboard.change(code, key, down));
    }
}

fn report_place(place: LPARAM) {
    report(WindowEvent::Pointer { x: (place as i16).into(), y: ((place >> 16) as i16).into() });
}

fn report_press(window: HWND, pointer: Pointer, place: LPARAM) {
    // SAFETY: it takes only a handle. With it, a release outside the window still comes here.
    unsafe { SetCapture(window) };
    report_place(place);
    report(WindowEvent::Button { pointer, down: true });
}

fn report_release(pointer: Pointer, buttons: WPARAM) {
    if buttons & ANY_BUTTON == 0 {
        // SAFETY: it takes nothing.
        unsafe { ReleaseCapture() };
    }
    report(WindowEvent::Button { pointer, down: false });
}
