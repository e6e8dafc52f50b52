//! The other console's packets, as far as they go without a cartridge. That is many times quicker
//! than `peer`.
#![no_main]

use brick_core::net::SocketEvent;
use brick_core::net::connection::{Connection, News};
use brick_core::net::exchange::Exchange;
use brick_core::net::message::{Body, Packet};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(packet) = Packet::decode(bytes) {
        assert_eq!(Packet::decode(&packet.encode()), Ok(packet));
    }
    let mut connection = Connection::open(String::new(), 1, true);
    let mut exchange = Exchange::new(1);
    connection.follow(SocketEvent::Opened, 0);
    for (now, packet) in (1..).zip(bytes.split_inclusive(|&byte| byte == 0xff)) {
        connection.follow(SocketEvent::Binary(packet.into()), now);
        while let Some(news) = connection.next_news() {
            let News::Message(message) = news else { continue };
            match message.body {
                Body::Offer(offer) => _ = offer.setup(),
                Body::Inputs { ticks, lead } => _ = exchange.receive(ticks, lead),
                _ => {}
            }
        }
        exchange.tick();
        exchange.confirm();
        if let Some(body) = exchange.take_message() {
            connection.send(1, body);
        }
        connection.flush(now);
    }
});
