//! Storing everything when the desktop ends the process: its server dies, or the user logs out.

use std::sync::Mutex;

static SAVE: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);

/// Has `save` called if the desktop is about to take the process down with it.
pub fn on_loss(save: impl FnOnce() + Send + 'static) {
    if let Ok(mut slot) = SAVE.lock() {
        *slot = Some(Box::new(save));
    }
}

/// Returns when the process may end.
pub(super) fn save_now() {
    if let Some(save) = SAVE.lock().ok().and_then(|mut slot| slot.take()) {
        save();
    }
}
