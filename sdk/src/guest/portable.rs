//! The game's side of the portable form: what the WebAssembly exports do, and the imports.
//!
//! `docs/abi.md` specifies them. Each game has an instance of its own, so nothing is destroyed or
//! copied, and a failure ends the call with no unwinding.

use super::describe;
use crate::Cartridge;
use crate::abi::{RawCartridge, RawContext, RawEvent, RawScreen};
use std::cell::Cell;
use std::ffi::c_void;
use std::{panic, ptr, slice};

mod import {
    use std::ffi::c_void;

    #[link(wasm_import_module = "brick")]
    unsafe extern "C" {
        pub(super) safe fn random(bound: u32) -> u32;
        pub(super) safe fn sound(effect: u32);
        pub(super) safe fn tone(hertz: u32, ticks: u32);
        pub(super) safe fn play(tune: *const c_void, length: usize);
        pub(super) safe fn music(tune: *const c_void, length: usize);
        pub(super) safe fn option(place: u32) -> u32;
        pub(super) fn memory(buffer: *mut c_void, room: usize) -> usize;
        pub(super) safe fn remember(bytes: *const c_void, length: usize);
        pub(super) safe fn write(bytes: *const c_void, length: usize);
        pub(super) safe fn fail(text: *const u8, length: usize) -> !;
    }
}

/// The exports of a portable cartridge.
#[doc(hidden)]
#[macro_export]
macro_rules! entry_points {
    ($game:ty) => {
        #[unsafe(no_mangle)]
        extern "C" fn brick_cartridge() -> *const $crate::abi::RawCartridge {
            $crate::guest::portable::cartridge::<$game>()
        }

        #[unsafe(no_mangle)]
        extern "C" fn brick_buffer(size: usize) -> *mut u64 {
            $crate::guest::portable::buffer(size)
        }

        #[unsafe(no_mangle)]
        extern "C" fn brick_create() -> ::std::boxed::Box<$game> {
            ::std::boxed::Box::default()
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn brick_step(
            game: &mut $game,
            state: u32,
            event: &$crate::abi::RawEvent,
            cx: *mut $crate::abi::RawContext,
        ) -> u32 {
            // SAFETY: the console passes a context that is valid for the call.
            unsafe { $crate::guest::portable::step(game, state, *event, cx) }
        }

        #[unsafe(no_mangle)]
        extern "C" fn brick_draw(game: &$game, state: u32, screen: &mut $crate::abi::RawScreen) {
            $crate::guest::portable::draw(game, state, screen)
        }

        #[unsafe(no_mangle)]
        extern "C" fn brick_save(game: &$game) {
            $crate::guest::portable::save(game)
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn brick_load(game: &mut $game, bytes: *const u8, length: usize) -> u32 {
            // SAFETY: the console passes bytes that it has put in the buffer.
            unsafe { $crate::guest::portable::load(game, bytes, length) }
        }
    };
}

/// The console calls this first and once, so it also sets the hook that reports a panic.
pub fn cartridge<C: Cartridge>() -> *const RawCartridge {
    panic::set_hook(Box::new(|panic| fail(&super::panic_message(panic))));
    &Box::leak(Box::new(describe::<C>())).raw
}

/// Room for `size` bytes, or null. It is made of `u64`, for the alignment.
pub fn buffer(size: usize) -> *mut u64 {
    thread_local! {
        static BUFFER: Cell<Vec<u64>> = const { Cell::new(Vec::new()) };
    }
    let mut buffer = BUFFER.take();
    let room = match buffer.try_reserve(size.div_ceil(size_of::<u64>()).max(1)) {
        Ok(()) => buffer.as_mut_ptr(),
        Err(_) => ptr::null_mut(),
    };
    BUFFER.set(buffer);
    room
}

/// # Safety
/// `cx` is the console's context for this step. Its function fields may hold anything.
#[inline(always)]
pub unsafe fn step<C: Cartridge>(
    game: &mut C,
    state: u32,
    event: RawEvent,
    cx: *mut RawContext,
) -> u32 {
    // SAFETY: the fields are only written, and then the context is whole.
    unsafe {
        (*cx).random = random;
        (*cx).sound = sound;
        (*cx).tone = tone;
        (*cx).play = play;
        (*cx).music = music;
        (*cx).option = option;
        (*cx).memory = memory;
        (*cx).remember = remember;
        super::step::<C>(ptr::from_mut(game).cast(), state, event, cx)
    }
}

pub fn draw<C: Cartridge>(game: &C, state: u32, screen: &mut RawScreen) {
    // SAFETY: both pointers come from references.
    unsafe { super::draw::<C>(ptr::from_ref(game).cast(), state, screen) }
}

pub fn save<C: Cartridge>(game: &C) {
    // SAFETY: the game's pointer comes from a reference, and `write` uses no `out`.
    unsafe { super::save::<C>(ptr::from_ref(game).cast(), write, ptr::null_mut()) }
}

/// # Safety
/// `bytes` leads to `length` bytes.
pub unsafe fn load<C: Cartridge>(game: &mut C, bytes: *const u8, length: usize) -> u32 {
    // SAFETY: the caller's promise.
    let bytes = if length == 0 { &[] } else { unsafe { slice::from_raw_parts(bytes, length) } };
    // SAFETY: both pointers come from references.
    unsafe { super::load::<C>(ptr::from_mut(game).cast(), bytes.as_ptr().cast(), length) }.into()
}

/// A panic never comes back here: its hook ends the call.
#[inline(always)]
pub(super) fn guard<T>(call: impl FnOnce() -> T) -> Option<T> {
    Some(call())
}

/// Ends the call that is under way as a fault.
pub(super) fn fail(message: &str) {
    import::fail(message.as_ptr(), message.len())
}

// The context's functions take the console's pointer first, and the imports don't.

extern "C" fn random(_: *mut c_void, bound: u32) -> u32 {
    import::random(bound)
}

extern "C" fn sound(_: *mut c_void, effect: u32) {
    import::sound(effect);
}

extern "C" fn tone(_: *mut c_void, hertz: u32, ticks: u32) {
    import::tone(hertz, ticks);
}

extern "C" fn play(_: *mut c_void, tune: *const c_void, length: usize) {
    import::play(tune, length);
}

extern "C" fn music(_: *mut c_void, tune: *const c_void, length: usize) {
    import::music(tune, length);
}

extern "C" fn option(_: *mut c_void, place: u32) -> u32 {
    import::option(place)
}

unsafe extern "C" fn memory(_: *mut c_void, buffer: *mut c_void, room: usize) -> usize {
    // SAFETY: the caller has room for that many bytes.
    unsafe { import::memory(buffer, room) }
}

extern "C" fn remember(_: *mut c_void, bytes: *const c_void, length: usize) {
    import::remember(bytes, length);
}

extern "C" fn write(_: *mut c_void, bytes: *const c_void, length: usize) {
    import::write(bytes, length);
}
