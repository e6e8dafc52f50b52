//! minifb opens an X input method, which a game has no use for, and crashes if that fails. It
//! fails when `XMODIFIERS` names a server, such as ibus, that isn't running.

use super::connection::Connection;
use std::env;
use std::ptr::null_mut;

pub const VARIABLE: &str = "XMODIFIERS";
/// Xlib's own input method, which needs no server.
pub const BUILT_IN: &str = "@im=none";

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
