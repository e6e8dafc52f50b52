//! The gate that every call into a game passes: no panic gets through it, and the console is told
//! the message, the file and the line.

use super::{c_string, panic_message};
use std::cell::{Cell, RefCell};
use std::ffi::{CString, c_char};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static FAILED: Cell<bool> = const { Cell::new(false) };
    static MESSAGE: RefCell<CString> = RefCell::default();
}

/// Runs `call`. If it panics, [`error`] has the reason.
pub(super) fn guard<T>(call: impl FnOnce() -> T) -> Option<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            note(&panic_message(panic));
            print(panic);
        }));
    });
    let result = panic::catch_unwind(AssertUnwindSafe(call)).ok();
    FAILED.set(result.is_none());
    result
}

/// Makes the call that is under way fail without a panic.
pub(super) fn fail(message: &str) {
    note(message);
    FAILED.set(true);
}

fn note(message: &str) {
    // A panic while the thread ends finds no storage, and nobody to tell.
    let _ = MESSAGE.try_with(|slot| slot.replace(c_string(message)));
}

/// Why the last call failed, or null.
pub(super) extern "C" fn error() -> *const c_char {
    if FAILED.get() { MESSAGE.with_borrow(|text| text.as_ptr()) } else { std::ptr::null() }
}
