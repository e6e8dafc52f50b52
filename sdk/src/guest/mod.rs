//! The game's side of the interface: a [`Cartridge`] behind the C calls. It is public only for
//! [`export!`](crate::export) and the console, and may change in any version.
#![allow(unsafe_code, missing_docs)]

#[cfg(not(target_family = "wasm"))]
mod gate;
#[cfg(target_family = "wasm")]
pub mod portable;

use crate::abi::{self, LentContext, RawCartridge, RawContext, RawEvent, RawScreen};
use crate::abi::{RawDetails, RawOption, RawState, RawVariant, Write};
use crate::{Cartridge, Context, Label, Screen, States, Variant};
use cbor4ii::serde::{DecodeError, EncodeError};
#[cfg(not(target_family = "wasm"))]
use gate::{fail, guard};
#[cfg(target_family = "wasm")]
use portable::{fail, guard};
use std::ffi::{CString, c_char, c_void};
use std::panic::PanicHookInfo;
use std::ptr;

/// A portable cartridge is called through its exports, so its description leaves out the functions
/// that would only take room.
const IS_NATIVE: bool = cfg!(not(target_family = "wasm"));

/// Makes the library a cartridge that plays this [`Cartridge`]. Use it once, in a crate whose
/// `crate-type` is `["cdylib"]`. The crate may forbid unsafe code.
///
/// The [crate's front page](crate) has a whole game.
#[macro_export]
macro_rules! export {
    ($game:ty) => {
        const _: () = {
            $crate::entry_points!($game);
        };
    };
}

/// The one symbol of a native cartridge.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
#[macro_export]
macro_rules! entry_points {
    ($game:ty) => {
        #[unsafe(no_mangle)]
        extern "C" fn brick_cartridge() -> *const $crate::abi::RawCartridge {
            static EXPORTED: ::std::sync::OnceLock<$crate::guest::Exported> =
                ::std::sync::OnceLock::new();
            &EXPORTED.get_or_init($crate::guest::describe::<$game>).raw
        }
    };
}

/// A cartridge's description, with the texts and tables that it points into.
#[derive(Debug)]
pub struct Exported {
    pub raw: RawCartridge,
    _texts: Vec<CString>,
    _states: Vec<RawState>,
    _variants: Vec<RawVariant>,
    _details: Vec<RawDetails>,
    _options: Vec<RawOption>,
}

// SAFETY: the pointers lead only to the heap data beside them, which never changes.
unsafe impl Send for Exported {}
// SAFETY: as for `Send`.
unsafe impl Sync for Exported {}

pub fn describe<C: Cartridge>() -> Exported {
    let mut texts = Vec::new();
    let mut keep = |text: &str| -> *const c_char {
        texts.push(c_string(text));
        texts[texts.len() - 1].as_ptr()
    };
    let states: Vec<RawState> = (C::State::TABLE.iter())
        .map(|&(_, name, ending, next)| RawState { name: keep(name), next, ending })
        .collect();
    let variants: Vec<RawVariant> = (C::LABEL.variants.iter())
        .map(|v| RawVariant { name: keep(v.name), help: keep(v.help), rank: v.rank as u32 })
        .collect();
    let details: Vec<RawDetails> =
        (1..).zip(C::LABEL.variants).map(|(n, v)| details(&C::LABEL, n, v)).collect();
    let options: Vec<RawOption> = (C::LABEL.options.iter())
        .map(|option| RawOption {
            name: keep(option.name),
            help: keep(option.help),
            // A space in a choice would make two of it, so it becomes one that the console refuses.
            choices: keep(
                &option
                    .choices
                    .iter()
                    .map(|choice| choice.replace(' ', "?"))
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
            flags: flag(option.changes_rules, abi::CHANGES_RULES),
        })
        .collect();
    let raw = RawCartridge {
        size: size_of::<RawCartridge>() as u32,
        abi: abi::VERSION,
        name: keep(C::LABEL.name),
        title: keep(C::LABEL.title),
        help: keep(C::LABEL.help),
        demo: keep(C::LABEL.demo),
        states: states.as_ptr(),
        variants: variants.as_ptr(),
        state_count: states.len() as u32,
        variant_count: variants.len() as u32,
        flags: flag(C::LABEL.keeps_picture, abi::KEEPS_PICTURE)
            | flag(!C::LABEL.repeatable, abi::UNREPEATABLE)
            | abi::TAKES_EXTRA,
        save_version: C::LABEL.save_version,
        create: if IS_NATIVE { Some(create::<C>) } else { None },
        destroy: if IS_NATIVE { Some(destroy::<C>) } else { None },
        step: if IS_NATIVE { Some(step::<C>) } else { None },
        draw: if IS_NATIVE { Some(draw::<C>) } else { None },
        save: Some(save::<C>),
        load: Some(load::<C>),
        copy: if IS_NATIVE { Some(copy::<C>) } else { None },
        #[cfg(not(target_family = "wasm"))]
        error: Some(gate::error),
        #[cfg(target_family = "wasm")]
        error: None,
        author: keep(C::LABEL.author),
        version: keep(C::LABEL.version),
        licence: keep(C::LABEL.licence),
        details: details.as_ptr(),
        options: options.as_ptr(),
        option_count: options.len() as u32,
        featured: C::LABEL.featured,
        notes: if IS_NATIVE { Some(notes) } else { None },
    };
    Exported {
        raw,
        _texts: texts,
        _states: states,
        _variants: variants,
        _details: details,
        _options: options,
    }
}

fn c_string(text: &str) -> CString {
    // Every portable game begins by copying its demo here, so the usual case must be quick.
    CString::new(text).unwrap_or_else(|_| {
        let bytes: Vec<u8> = text.bytes().map(|byte| if byte == 0 { b' ' } else { byte }).collect();
        CString::new(bytes).unwrap_or_default()
    })
}

fn panic_message(panic: &PanicHookInfo) -> String {
    let place = panic.location().map(|at| format!(" at {}:{}", at.file(), at.line()));
    let payload = panic.payload();
    let text = (payload.downcast_ref::<&str>().copied())
        .or(payload.downcast_ref::<String>().map(String::as_str));
    format!("panicked{}: {}", place.unwrap_or_default(), text.unwrap_or("?"))
}

fn flag(is_set: bool, bit: u32) -> u32 {
    if is_set { bit } else { 0 }
}

fn details(label: &Label, number: u32, variant: &Variant) -> RawDetails {
    let mut options = 0;
    for (place, option) in (0..u32::BITS).zip(label.options) {
        options |=
            flag(option.variants.is_empty() || option.variants.contains(&number), 1 << place);
    }
    RawDetails {
        size: size_of::<RawDetails>() as u32,
        levels: variant.levels.unwrap_or(label.levels),
        flags: flag(variant.puzzle, abi::PUZZLE)
            | flag(variant.two_players, abi::TWO_PLAYERS)
            | flag(variant.two_screens, abi::TWO_SCREENS),
        options,
    }
}

fn boxed<C>(make: impl FnOnce() -> C) -> *mut c_void {
    guard(|| Box::into_raw(Box::new(make())).cast()).unwrap_or(ptr::null_mut())
}

// In all that follows, the console keeps the promises of `brick.h`: `game` came from `create` or
// `copy` and is not in use elsewhere, and every other pointer is valid for the call.

extern "C" fn create<C: Cartridge>() -> *mut c_void {
    boxed(C::default)
}

unsafe extern "C" fn copy<C: Cartridge>(game: *const c_void) -> *mut c_void {
    // SAFETY: the promises above.
    boxed(|| unsafe { &*game.cast::<C>() }.clone())
}

unsafe extern "C" fn destroy<C: Cartridge>(game: *mut c_void) {
    // SAFETY: the promises above; the console doesn't use `game` again.
    guard(|| drop(unsafe { Box::from_raw(game.cast::<C>()) }));
}

unsafe extern "C" fn step<C: Cartridge>(
    game: *mut c_void,
    state: u32,
    event: RawEvent,
    cx: *mut RawContext,
) -> u32 {
    // SAFETY: the promises above.
    let (game, raw) = unsafe { (&mut *game.cast::<C>(), LentContext::new(&mut *cx)) };
    let next = guard(|| {
        let state = C::State::TABLE[state as usize].0;
        let mut cx = Context { raw, options: C::LABEL.options };
        event.known().map_or(state, |event| game.step(state, event, &mut cx))
    });
    next.map_or(state, States::index)
}

unsafe extern "C" fn draw<C: Cartridge>(game: *const c_void, state: u32, raw: *mut RawScreen) {
    // SAFETY: the promises above.
    let (game, raw) = unsafe { (&*game.cast::<C>(), &mut *raw) };
    guard(|| {
        let mut screen = Screen { is_second: raw.player == 2, ..Screen::default() };
        game.draw(C::State::TABLE[state as usize].0, &mut screen);
        raw.field = screen.field.rows().map(|row| row.map(u16::from));
        raw.next = screen.next.map(|row| row.map(u16::from));
        raw.hold = screen.hold.unwrap_or_default().map(|row| row.map(u16::from));
        raw.shows_hold = screen.hold.is_some().into();
        raw.cursor_x = screen.cursor.map_or(-1, |at| at.x);
        raw.cursor_y = screen.cursor.map_or(-1, |at| at.y);
        raw.unused_rows = screen.unused_rows;
        write_text(&screen.caption, &mut raw.caption);
        for (piece, raw) in screen.queue.iter().zip(&mut raw.queue) {
            *raw = piece.map(|row| row.map(u16::from));
        }
        for (stat, raw) in screen.stats.iter().zip(&mut raw.stats) {
            write_text(&stat.name, &mut raw.name);
            write_text(&stat.value, &mut raw.value);
        }
    });
}

/// Copies as many whole characters as leave room for a final zero.
fn write_text(text: &str, zeros: &mut [u8]) {
    let mut length = text.len().min(zeros.len() - 1);
    while !text.is_char_boundary(length) {
        length -= 1;
    }
    // Slicing the text itself would bring Unicode's tables into a portable cartridge.
    zeros[..length].copy_from_slice(&text.as_bytes()[..length]);
}

unsafe extern "C" fn save<C: Cartridge>(game: *const c_void, write: Write, out: *mut c_void) {
    // SAFETY: the promises above.
    let game = unsafe { &*game.cast::<C>() };
    match guard(|| cbor4ii::serde::to_vec(Vec::new(), game)) {
        // SAFETY: the console's function with the console's pointer, and bytes that are ours.
        Some(Ok(bytes)) => unsafe { write(out, bytes.as_ptr().cast(), bytes.len()) },
        Some(Err(error)) if IS_NATIVE => fail(&format!("could not be saved: {error}")),
        // The error's own text takes 5 KiB of code to format.
        Some(Err(EncodeError::Custom(reason))) => fail(&format!("could not be saved: {reason}")),
        Some(Err(EncodeError::Core(_))) => fail("could not be saved: it is out of memory"),
        None => {}
    }
}

unsafe extern "C" fn notes(write: Write, out: *mut c_void) {
    if let Some(lines) = guard(crate::notes::report) {
        // SAFETY: the console's function with the console's pointer, and bytes that are ours.
        unsafe { write(out, lines.as_ptr().cast(), lines.len()) };
    }
}

unsafe extern "C" fn load<C: Cartridge>(
    game: *mut c_void,
    bytes: *const c_void,
    length: usize,
) -> bool {
    // SAFETY: the promises above.
    let (game, bytes) =
        unsafe { (&mut *game.cast::<C>(), std::slice::from_raw_parts(bytes.cast::<u8>(), length)) };
    match guard(|| cbor4ii::serde::from_slice(bytes).map(|saved| *game = saved)) {
        Some(Ok(())) => return true,
        Some(Err(error)) => fail(&refusal(&error)),
        None => {}
    }
    false
}

/// Why a saved game doesn't fit the struct. serde's own message names a field or a variant.
fn refusal<E>(error: &DecodeError<E>) -> String {
    const RENAME: &str = "use #[serde(alias = \"old_name\")] after a rename";
    let (reason, cure) = match error {
        DecodeError::Custom(reason) if reason.starts_with("missing field") => {
            (&**reason, format!("{RENAME}, #[serde(default)] on a new field, or "))
        }
        DecodeError::Custom(reason) => (&**reason, String::new()),
        DecodeError::Core(_) => ("a field has another type", String::new()),
    };
    format!("doesn't understand the saved game: {reason}; {cure}raise save_version")
}
