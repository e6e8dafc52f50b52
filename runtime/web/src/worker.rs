//! Takes requests from the worker's script.
#![allow(unsafe_code)]

use crate::host::Host;
use crate::messages::Reply;
use crate::outbox::send;
use std::cell::RefCell;

thread_local! {
    static HOST: RefCell<Host> = RefCell::default();
    /// A request's JSON, and then its bytes.
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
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
