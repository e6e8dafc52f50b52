//! Unpacks the page's runtime and its games, for `page/main/bytes.js`.
//!
//! A browser itself knows only deflate. LZMA saves far more than this decoder takes. It does without
//! `std`, whose allocator and panic messages would be most of its size.
#![cfg(target_arch = "wasm32")]
#![no_std]
#![allow(unsafe_code)]

extern crate alloc;

use alloc::alloc::{GlobalAlloc, Layout};
use alloc::vec;
use alloc::vec::Vec;
use core::arch::wasm32;
use core::ptr::null_mut;
use lzma_rust2::{LzmaReader, Read};

const PAGE_SIZE: usize = 1 << 16;

/// Gives out new pages, and never takes any back: the module is used once.
struct Pages;

// SAFETY: nothing else has a new page, and its start suits every alignment that is used here.
unsafe impl GlobalAlloc for Pages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match wasm32::memory_grow::<0>(layout.size().div_ceil(PAGE_SIZE)) {
            usize::MAX => null_mut(),
            first => (first * PAGE_SIZE) as *mut u8,
        }
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static ALLOCATOR: Pages = Pages;

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    wasm32::unreachable()
}

/// Makes a buffer of this length, and returns where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    vec![0; length].leak().as_mut_ptr()
}

/// Unpacks one buffer so as to fill another with the modules. False if it is damaged.
///
/// # Safety
///
/// They must be two of those that [`buffer`] has made, each with its length.
#[unsafe(no_mangle)]
unsafe extern "C" fn unpack(from: *const u8, length: usize, to: *mut u8, room: usize) -> bool {
    // SAFETY: the caller's promise.
    let packed = unsafe { core::slice::from_raw_parts(from, length) };
    // SAFETY: the same.
    let bytes = unsafe { core::slice::from_raw_parts_mut(to, room) };
    undo_lzma(packed).and_then(|split| brick_streams::join(&split, bytes)).is_some()
}

fn undo_lzma(packed: &[u8]) -> Option<Vec<u8>> {
    // The length follows five other bytes of the header.
    let length = u32::from_le_bytes(*packed.get(5..)?.first_chunk()?);
    let mut bytes = vec![0; length as usize];
    let mut reader = LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?;
    // A browser optimises a busy function only for its next call, so this makes many calls.
    for chunk in bytes.chunks_mut(PAGE_SIZE / 4) {
        reader.read_exact(chunk).ok()?;
    }
    Some(bytes)
}
