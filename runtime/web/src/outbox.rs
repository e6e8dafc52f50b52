//! Sends replies to the worker's script.
#![allow(unsafe_code)]

use crate::messages::Reply;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Copies both before it returns.
    fn reply(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
}

pub fn send(message: &Reply, bytes: &[u8]) {
    // Strings and numbers always serialise.
    let json = serde_json::to_vec(message).unwrap_or_default();
    // SAFETY: the script only reads so many bytes of each.
    unsafe { reply(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
}
