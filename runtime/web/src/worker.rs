//! The calls between this module and the worker's script, other than those that run a cartridge.
#![allow(unsafe_code)]

use crate::host::Host;
use crate::messages::Reply;
use std::cell::RefCell;

thread_local! {
    static HOST: RefCell<Host> = RefCell::default();
    /// A request's JSON, and then its bytes.
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
}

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

/// Makes room for the next request, which the script then writes there.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

/// Takes the request in the inbox. The replies are sent before it returns.
#[unsafe(no_mangle)]
extern "C" fn receive(json_length: usize) {
    let inbox = INBOX.take();
    let (json, bytes) = inbox.split_at(json_length);
    match serde_json::from_slice(json) {
        Ok(envelope) => HOST.with_borrow_mut(|host| host.receive(envelope, bytes)),
        Err(error) => send(&Reply::Warning { text: &format!("a bad request: {error}") }, &[]),
    }
}
