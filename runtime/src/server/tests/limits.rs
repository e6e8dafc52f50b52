use super::*;
use crate::server::limits::QueueLimits;
use brick_core::net::relay::{BYTES_A_SECOND, LONGEST_STALL, MAX_MESSAGE, MESSAGES_A_SECOND};

#[test]
fn a_message_may_have_64_kib_and_no_more() {
    let (mut host, mut guest) = pair(relay(Limits::default()), "a");
    guest.send(&vec![7; MAX_MESSAGE]);
    host.gets(&vec![7; MAX_MESSAGE]);
    guest.send(&vec![7; MAX_MESSAGE + 1]);
    guest.is_closed(CloseReason::TooLarge);
    host.hears(Notice::Alone);
}

#[test]
fn a_client_cant_send_a_notice() {
    let (mut host, mut guest) = pair(relay(Limits::default()), "a");
    guest.0.send(Message::text("left")).unwrap();
    guest.is_closed(CloseReason::BadMessage);
    host.hears(Notice::Alone);
}

#[test]
fn the_burst_after_the_longest_stall_arrives_whole() {
    let (mut host, mut guest) = pair(relay(Limits::default()), "a");
    let count = MESSAGES_A_SECOND * LONGEST_STALL.as_secs() as u32;
    let message = |number: u32| vec![number as u8; (BYTES_A_SECOND / MESSAGES_A_SECOND) as usize];
    for number in 0..count {
        host.send(&message(number));
    }
    for number in 0..count {
        guest.gets(&message(number));
    }
}

#[test]
fn too_many_messages_or_bytes_close_the_socket() {
    let slow = Limits { messages_a_second: 1, bytes_a_second: 100, ..Limits::default() };
    for (count, size) in [(100, 0), (1, 10_000)] {
        let mut host = Client::enter(relay(slow), "a", "host");
        for _ in 0..count {
            host.send(&vec![0; size]);
        }
        host.is_closed(CloseReason::TooFast);
    }
}

#[test]
fn a_room_that_is_one_too_many_must_wait_for_another_to_end() {
    let address = relay(Limits { rooms: 1, ..Limits::default() });
    let (host, _guest) = pair(address, "a");
    Client::enter(address, "b", "host").is_closed(CloseReason::TooManyRooms);
    host.close(1000);
    pair(address, "b");
}

#[test]
fn sockets_have_a_limit_of_their_own_and_leave_room_for_requests() {
    let address = relay(Limits { sockets: 2, requests: 1, ..Limits::default() });
    let (mut host, mut guest) = pair(address, "a");
    Client::enter(address, "b", "host").is_closed(CloseReason::TooManyConnections);
    host.send(b"undisturbed");
    guest.gets(b"undisturbed");
}

#[test]
fn a_client_that_doesnt_read_is_dropped_and_holds_up_nobody() {
    let queue = QueueLimits { each: 1 << 20, ..Limits::default().queue };
    let address = relay(Limits { queue, close_time: NEVER, ..Limits::default() });
    let (mut host, mut deaf) = pair(address, "a");
    let (mut other_host, mut other_guest) = pair(address, "b");
    // More than the queue and the system's buffers take, and within the rate.
    for _ in 0..320 {
        host.send(&vec![0; MAX_MESSAGE]);
        other_host.send(b"tick");
        other_guest.gets(b"tick");
    }
    host.hears(Notice::Alone);
    let last = std::iter::repeat_with(|| deaf.next()).find(|message| !message.is_binary());
    assert_eq!(last, Some(close_message(CloseReason::TooSlow)));
}

#[test]
fn a_client_that_answers_no_ping_has_dropped_and_one_that_does_can_wait() {
    let silence_time = 10 * SOON;
    let limits =
        Limits { ping_time: SOON, silence_time, seat_time: silence_time, ..Limits::default() };
    let address = relay(limits);
    let (mut host, mut silent) = pair(address, "a");
    host.hears(Notice::Alone);
    host.hears(Notice::Left);
    meet(&mut host, address, "a", "next");
    silent.is_closed(CloseReason::Silent);
}

#[test]
fn a_room_ends_only_once_nothing_passes_in_it() {
    let idle_time = 10 * SOON;
    let address = relay(Limits { ping_time: SOON, idle_time, ..Limits::default() });
    let (mut host, mut guest) = pair(address, "a");
    for _ in 0..12 {
        std::thread::sleep(SOON);
        host.send(b"tick");
        guest.gets(b"tick");
    }
    guest.is_closed(CloseReason::Idle);
    host.is_closed(CloseReason::Idle);
    Client::enter(address, "a", "guest").is_closed(CloseReason::NoRoom);
}

#[test]
fn the_manual_has_every_close_code() {
    let manual = include_str!("../../../../docs/formats.md");
    for reason in CloseReason::ALL {
        let row = format!("| {} | `{}` |", reason.code(), reason.text());
        assert!(manual.contains(&row), "{row}");
        assert_eq!(CloseReason::from_code(reason.code()), Some(reason));
    }
}
