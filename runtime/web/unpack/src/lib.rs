//! Unpacks the page's runtime, for `page/main/bytes.js`.
//!
//! A browser itself knows only deflate. LZMA saves far more than this decoder takes.
#![allow(unsafe_code)]

use lzma_rust2::LzmaReader;
use std::cell::RefCell;
use std::io::{self, Read};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the buffer this length, and returns where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Unpacks the buffer in place, and returns its new length. That is 0 if it was damaged.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    BUFFER.set(decode(&BUFFER.take()).unwrap_or_default());
    BUFFER.with_borrow(Vec::len)
}

fn decode(packed: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    LzmaReader::new_mem_limit(packed, u32::MAX, None)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}
