use super::*;

#[test]
fn bytes_pass_unchanged_and_only_within_their_room() {
    let address = relay(Limits::default());
    let (mut host, mut guest) = pair(address, "a");
    let (mut other_host, mut other_guest) = pair(address, "b");
    let every_byte: Vec<u8> = (0..=255).collect();
    for bytes in [&every_byte[..], b"", b"left"] {
        host.send(bytes);
        guest.gets(bytes);
        guest.send(bytes);
        host.gets(bytes);
    }
    other_host.send(b"first");
    other_guest.gets(b"first");
}

#[test]
fn a_guest_needs_a_room_with_a_free_seat() {
    let address = relay(Limits::default());
    Client::enter(address, "a", "guest").is_closed(CloseReason::NoRoom);
    let mut host = Client::enter(address, "a", "host");
    Client::enter(address, "a", "host2").is_closed(CloseReason::Full);
    let mut guest = meet(&mut host, address, "a", "guest");
    Client::enter(address, "a", "third").is_closed(CloseReason::Full);
    guest.send(b"undisturbed");
    host.gets(b"undisturbed");
}

#[test]
fn a_seats_own_token_replaces_its_socket() {
    let address = relay(Limits::default());
    let (mut host, mut old) = pair(address, "a");
    let mut new = meet(&mut host, address, "a", "guest");
    old.send(b"stale");
    old.is_closed(CloseReason::Replaced);
    drop(old);
    new.send(b"fresh");
    host.gets(b"fresh");
}

#[test]
fn a_dropped_player_keeps_its_seat_and_misses_what_is_sent_meanwhile() {
    let address = relay(Limits::default());
    let (mut host, guest) = pair(address, "a");
    drop(guest);
    host.hears(Notice::Alone);
    host.send(b"lost");
    // The pong shows that the server has read the message before it.
    host.0.send(Message::Ping("".into())).unwrap();
    assert!(host.next().is_pong());
    Client::enter(address, "a", "third").is_closed(CloseReason::Full);
    let mut guest = meet(&mut host, address, "a", "guest");
    host.send(b"again");
    guest.gets(b"again");

    // Only 1000 and 1001 are goodbyes.
    host.close(4999);
    guest.hears(Notice::Alone);
    meet(&mut guest, address, "a", "host");
}

#[test]
fn a_guest_that_leaves_frees_its_seat_and_a_host_ends_the_room() {
    for code in [1000, 1001] {
        let address = relay(Limits::default());
        let (mut host, guest) = pair(address, "a");
        guest.close(code);
        host.hears(Notice::Left);
        let mut next = meet(&mut host, address, "a", "next");
        host.send(b"bye");
        host.close(code);
        next.gets(b"bye");
        next.hears(Notice::Left);
        next.is_closed(CloseReason::NoRoom);
        Client::enter(address, "a", "next").is_closed(CloseReason::NoRoom);
    }
}

#[test]
fn a_player_that_stays_away_has_left() {
    let address = relay(Limits { seat_time: SOON, ..Limits::default() });
    let (mut host, guest) = pair(address, "a");
    drop(guest);
    host.hears(Notice::Alone);
    host.hears(Notice::Left);
    let mut next = meet(&mut host, address, "a", "next");
    drop(host);
    next.hears(Notice::Alone);
    next.hears(Notice::Left);
    next.is_closed(CloseReason::NoRoom);
}

#[test]
fn a_player_that_is_back_in_time_keeps_its_seat_for_good() {
    let seat_time = 10 * SOON;
    let address = relay(Limits { seat_time, ..Limits::default() });
    let (mut host, guest) = pair(address, "a");
    drop(guest);
    host.hears(Notice::Alone);
    let mut guest = meet(&mut host, address, "a", "guest");
    std::thread::sleep(seat_time + SOON);
    guest.send(b"still here");
    host.gets(b"still here");
}

#[test]
fn a_host_that_comes_back_hears_that_its_guest_has_left() {
    let address = relay(Limits::default());
    let (host, mut guest) = pair(address, "a");
    drop(host);
    guest.hears(Notice::Alone);
    guest.close(1000);
    Client::enter(address, "a", "host").hears(Notice::Left);
}
