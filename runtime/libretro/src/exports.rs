//! The functions of `libretro.h`. All that can fail passes [`guard`], which lets no panic out.
#![allow(unsafe_code)]

use crate::front_end::{FrontEnd, HEIGHT, WIDTH};
use crate::game::{Content, Game};
use crate::{abi, state};
use brick_core::sound::RATE;
use brick_sdk::SECOND;
use std::ffi::{CStr, c_char, c_uint, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{ptr, slice};

static FRONT_END: Mutex<FrontEnd> = Mutex::new(FrontEnd::NONE);
static GAME: Mutex<Option<Game>> = Mutex::new(None);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn front_end() -> FrontEnd {
    *lock(&FRONT_END)
}

/// `None` if the call panics, which the player is told.
fn guard<T>(call: impl FnOnce() -> T) -> Option<T> {
    let result = catch_unwind(AssertUnwindSafe(call));
    if result.is_err() {
        front_end().warn("brickconsole has met a fault of its own. Close it, and start it again.");
    }
    result.ok()
}

/// `None` if no game is loaded. The game is out of its place during the call, so that no lock is
/// held while the front end is called back. A panic drops it, which writes what it had to store.
fn with_game<T>(call: impl FnOnce(&mut Game) -> T) -> Option<T> {
    let mut game = lock(&GAME).take()?;
    guard(move || {
        let result = call(&mut game);
        *lock(&GAME) = Some(game);
        result
    })
}

/// Tells the player of an error.
fn report<T>(result: anyhow::Result<T>) -> Option<T> {
    result.map_err(|error| front_end().warn(&format!("{error:#}"))).ok()
}

#[unsafe(no_mangle)]
extern "C" fn retro_api_version() -> c_uint {
    abi::API_VERSION
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_set_environment(callback: Option<abi::Environment>) {
    lock(&FRONT_END).environment = callback;
    front_end().allow_no_content();
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_set_video_refresh(callback: Option<abi::VideoRefresh>) {
    lock(&FRONT_END).video = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample(_: Option<abi::AudioSample>) {}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_set_audio_sample_batch(callback: Option<abi::AudioBatch>) {
    lock(&FRONT_END).audio = callback;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_set_input_poll(callback: Option<abi::InputPoll>) {
    lock(&FRONT_END).input_poll = callback;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_set_input_state(callback: Option<abi::InputState>) {
    lock(&FRONT_END).input_state = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_init() {}

#[unsafe(no_mangle)]
extern "C" fn retro_deinit() {
    retro_unload_game();
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_info(info: *mut abi::SystemInfo) {
    let ours = abi::SystemInfo {
        library_name: c"brickconsole".as_ptr(),
        library_version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
        valid_extensions: c"wasm".as_ptr(),
        need_fullpath: false,
        block_extract: false,
    };
    // SAFETY: the front end gives room for it.
    unsafe { info.write(ours) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_av_info(info: *mut abi::AvInfo) {
    let geometry = abi::Geometry {
        base_width: WIDTH,
        base_height: HEIGHT,
        max_width: WIDTH,
        max_height: HEIGHT,
        aspect_ratio: WIDTH as f32 / HEIGHT as f32,
    };
    let timing = abi::Timing { fps: SECOND.into(), sample_rate: RATE.into() };
    // SAFETY: the front end gives room for it.
    unsafe { info.write(abi::AvInfo { geometry, timing }) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_load_game(info: *const abi::GameInfo) -> bool {
    retro_unload_game();
    let game = guard(|| {
        // SAFETY: it is null, or lasts for this call with all that it points to.
        let content = unsafe { info.as_ref().and_then(|info| content(info)) };
        report(Game::load(front_end(), content))
    });
    let Some(game) = game.flatten() else { return false };
    *lock(&GAME) = Some(game);
    true
}

/// For no content, some front ends give a struct with nothing in it.
///
/// # Safety
/// Its path is null or a C string, and its data is null or has its size.
unsafe fn content(info: &abi::GameInfo) -> Option<Content<'_>> {
    // SAFETY: the caller's promise.
    let path = if info.path.is_null() { c"" } else { unsafe { CStr::from_ptr(info.path) } };
    // SAFETY: the caller's promise.
    let bytes = unsafe { bytes(info.data, info.size) };
    let name = if path.is_empty() { "The content".into() } else { path.to_string_lossy().into() };
    (!path.is_empty() || !bytes.is_empty()).then_some(Content { name, bytes })
}

/// # Safety
/// `data` is null, or has `size` bytes for as long as the result is used.
unsafe fn bytes<'a>(data: *const c_void, size: usize) -> &'a [u8] {
    // SAFETY: the caller's promise.
    if data.is_null() { &[] } else { unsafe { slice::from_raw_parts(data.cast(), size) } }
}

#[unsafe(no_mangle)]
extern "C" fn retro_load_game_special(_: c_uint, _: *const abi::GameInfo, _: usize) -> bool {
    false
}

#[unsafe(no_mangle)]
extern "C" fn retro_unload_game() {
    let game = lock(&GAME).take();
    guard(|| game.map(|game| game.unload(front_end())));
}

#[unsafe(no_mangle)]
extern "C" fn retro_reset() {
    let game = lock(&GAME).take();
    let game = guard(|| game.map(|game| game.reset(front_end())));
    *lock(&GAME) = game.flatten();
}

#[unsafe(no_mangle)]
extern "C" fn retro_run() {
    let front_end = front_end();
    if with_game(|game| game.run(front_end)).is_none() {
        // The front end's own buttons and messages depend on these calls.
        front_end.read_pads();
        front_end.show(&[]);
    }
}

#[unsafe(no_mangle)]
extern "C" fn retro_serialize_size() -> usize {
    state::SIZE
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_serialize(data: *mut c_void, size: usize) -> bool {
    if data.is_null() || size < state::SIZE {
        return false;
    }
    // SAFETY: the front end gives `size` bytes. They may not be set yet, which a slice requires.
    let room = unsafe {
        data.cast::<u8>().write_bytes(0, size);
        slice::from_raw_parts_mut(data.cast(), state::SIZE)
    };
    with_game(|game| game.save_state(front_end(), room)) == Some(true)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_unserialize(data: *const c_void, size: usize) -> bool {
    // SAFETY: the front end gives `size` bytes.
    let bytes = unsafe { bytes(data, size) };
    // The game changes only once the state is whole, so even a panic need not end it.
    let loaded = with_game(|game| guard(|| report(game.load_state(bytes)).is_some()));
    loaded.flatten() == Some(true)
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_region() -> c_uint {
    abi::REGION_NTSC
}

// There is one kind of pad, and the console has no cheats and no memory to look into.

#[unsafe(no_mangle)]
extern "C" fn retro_set_controller_port_device(_: c_uint, _: c_uint) {}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_reset() {}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_set(_: c_uint, _: bool, _: *const c_char) {}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_data(_: c_uint) -> *mut c_void {
    ptr::null_mut()
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_size(_: c_uint) -> usize {
    0
}

#[cfg(test)]
mod tests {
    use super::*;

    unsafe extern "C" fn knows_only_the_pixel_format(command: c_uint, _: *mut c_void) -> bool {
        command == abi::SET_PIXEL_FORMAT
    }

    #[test]
    fn a_panic_ends_the_game_but_stays_in_the_core_which_can_load_again() {
        // SAFETY: the callback touches nothing, and null is no content.
        let load = || unsafe {
            retro_set_environment(Some(knows_only_the_pixel_format));
            retro_load_game(ptr::null())
        };
        assert!(load());
        assert_eq!(with_game(|_| panic!("a fault")), None::<()>);
        assert_eq!(with_game(|_| ()), None);
        retro_run();
        retro_reset();
        assert!(load());
        retro_run();
        assert_eq!(with_game(|_| ()), Some(()));
    }
}
