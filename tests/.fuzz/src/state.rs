//! The body of a RetroArch save state, as if its checksum were right.
#![no_main]

use brick_core::AppState;

#[derive(serde::Deserialize)]
struct State {
    app: AppState,
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(State { app }) = cbor4ii::serde::from_slice(bytes) {
        brickconsole::fuzzing::state(app);
    }
});
