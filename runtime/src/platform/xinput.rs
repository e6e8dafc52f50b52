//! Reading the Xbox pads on Windows, and all that pass for one.

use windows_sys::Win32::Foundation::ERROR_SUCCESS;
use windows_sys::Win32::UI::Input::XboxController::{XINPUT_GAMEPAD, XINPUT_STATE, XInputGetState};

/// Where the buttons and sticks of a pad stand. `None` if the slot, from 0 to 3, has no pad.
pub fn read_xinput(slot: u32) -> Option<XINPUT_GAMEPAD> {
    let mut state = XINPUT_STATE::default();
    // SAFETY: it fills the state, or fails.
    (unsafe { XInputGetState(slot, &mut state) } == ERROR_SUCCESS).then_some(state.Gamepad)
}
