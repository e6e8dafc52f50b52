use super::*;
use std::io::{self, Read, Write};

const REQUEST: &str = "GET / HTTP/1.1\r\n\r\n";

fn send(address: SocketAddr, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

#[test]
fn a_client_that_never_finishes_its_request_gives_up_its_place() {
    let limits =
        Limits { requests: 1, request_time: SOON, answer_time: NEVER, ..Limits::default() };
    let address = start(Page::building(move || Some("the page".into())), limits);
    let mut slow = send(address, "GET / HT");
    assert!(io::read_to_string(send(address, REQUEST)).unwrap().ends_with("the page"));
    // The second was answered only once the first had been closed.
    slow.set_nonblocking(true).unwrap();
    assert_eq!(slow.read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_client_that_never_reads_the_answer_gives_up_its_place() {
    let limits =
        Limits { requests: 1, request_time: NEVER, answer_time: 5 * SOON, ..Limits::default() };
    // More than the system's buffers take.
    let length = 64 << 20;
    let address = start(Page::building(move || Some("x".repeat(length))), limits);
    let slow = send(address, REQUEST);
    let next = io::read_to_string(send(address, "HEAD / HTTP/1.1\r\n\r\n")).unwrap();
    assert!(next.starts_with("HTTP/1.1 200"), "{next}");
    assert!(io::read_to_string(slow).unwrap().len() < length);
}

#[test]
fn with_no_page_it_says_how_to_join() {
    let address = start(Page::building(move || None), Limits::default());
    let answer = io::read_to_string(send(address, REQUEST)).unwrap();
    assert!(answer.contains("text/plain") && answer.contains("brickconsole join"), "{answer}");
}

#[test]
fn the_relay_works_while_the_page_is_built() {
    let (finish, finished) = std::sync::mpsc::channel();
    let address = start(Page::building(move || finished.recv().ok()), Limits::default());
    let early = send(address, REQUEST);
    pair(address, "a");
    finish.send("the page".into()).unwrap();
    assert!(io::read_to_string(early).unwrap().ends_with("the page"));
}

#[test]
fn a_room_needs_a_right_address_and_a_websocket() {
    let address = start(Page::building(move || None), Limits::default());
    let name = "a".repeat(16);
    for target in ["/room/short?seat=short".into(), format!("/room/{name}?seat={name}&host")] {
        let request = format!("GET {target} HTTP/1.1\r\n\r\n");
        let answer = io::read_to_string(send(address, &request)).unwrap();
        assert!(answer.starts_with("HTTP/1.1 400"), "{answer}");
    }
}
