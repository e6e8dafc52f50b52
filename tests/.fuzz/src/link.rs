//! A link that a player pastes, and the address that a client asks the relay for.
#![no_main]

use brick_core::net::link::Link;
use brick_core::net::relay::Ticket;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Link::parse(text) {
        Ok(link) => assert_eq!(Link::parse(&link.to_string()), Ok(link)),
        Err(message) => assert!(!message.contains('\x1b')),
    }
    if let Some(ticket) = Ticket::parse(text) {
        ticket.url("http://192.0.2.1/").expect("a ticket has an address");
    }
});
