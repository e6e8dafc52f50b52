//! minifb opens an X input method, which a game has no use for, and crashes if that fails. It
//! fails when `XMODIFIERS` names a server, such as ibus, that isn't running.

use super::connection::Connection;
use std::ptr::null_mut;
use std::{env, fs};

const VARIABLE: &str = "XMODIFIERS";
/// Xlib's own input method, which needs no server.
const BUILT_IN: &str = "@im=none";

/// Makes the window use no input-method server. Call it at the start of `main`: only the
/// environment can tell Xlib so, and this leaves that alone once there is a second thread.
pub fn bypass_input_method() {
    let is_only_thread = fs::read_dir("/proc/self/task").is_ok_and(|tasks| tasks.count() == 1);
    if is_only_thread {
        // SAFETY: there is no other thread to read the environment.
        unsafe { env::set_var(VARIABLE, BUILT_IN) };
    }
}

/// Says why minifb would get no input method, where the server could not be bypassed.
pub(super) fn check(connection: &Connection) -> Result<(), String> {
    if env::var_os(VARIABLE).is_some_and(|value| value == BUILT_IN) {
        return Ok(());
    }
    let x = connection.xlib();
    // SAFETY: the connection is open, and the input method is closed before it.
    unsafe {
        (x.XSetLocaleModifiers)(c"".as_ptr());
        let method = (x.XOpenIM)(connection.display(), null_mut(), null_mut(), null_mut());
        if method.is_null() {
            return Err(format!("the input method doesn't answer; set {VARIABLE}={BUILT_IN}"));
        }
        (x.XCloseIM)(method);
    }
    Ok(())
}
