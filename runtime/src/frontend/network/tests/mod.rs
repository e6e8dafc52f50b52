//! The requests and events as an app has them, against a real server on loopback.

#[cfg(not(windows))]
mod tls;

use super::*;
use crate::server::Limits;
use crate::server::tests::{Client, PATIENCE, relay, url};
use brick_core::net::relay::{CloseReason, MAX_MESSAGE, Notice};
use std::io::Write;
use std::net::{SocketAddr, TcpListener, TcpStream};
use tokio_tungstenite::tungstenite::{self, Message};

struct Console {
    network: Network,
    mailbox: std::sync::mpsc::Receiver<Event>,
}

impl Console {
    fn new() -> Self {
        let (sender, mailbox) = std::sync::mpsc::channel();
        let mut network = Network::new(sender);
        network.hosting.address = "127.0.0.1:0".parse().unwrap();
        Self { network, mailbox }
    }

    /// For a request that has no answer at once.
    fn ask(&mut self, request: SocketRequest) {
        assert_eq!(self.network.serve(request), None);
    }

    fn next(&mut self) -> SocketEvent {
        loop {
            self.mailbox.recv_timeout(PATIENCE).unwrap();
            if let Some(event) = self.network.next_event() {
                return event;
            }
        }
    }

    fn listen(&mut self) -> SocketAddr {
        self.ask(SocketRequest::Listen);
        let SocketEvent::Listening { url } = self.next() else { panic!("it can't listen") };
        url.strip_prefix("http://").unwrap().strip_suffix('/').unwrap().parse().unwrap()
    }

    fn open(&mut self, url: String) {
        self.ask(SocketRequest::Connect { url });
        assert_eq!(self.next(), SocketEvent::Opened);
    }

    /// Makes a room, and gives the guest that has entered it.
    fn host(&mut self, address: SocketAddr) -> Client {
        self.open(url(address, "a", "host"));
        let mut guest = Client::enter(address, "a", "guest");
        guest.hears(Notice::Paired);
        assert_eq!(self.next(), SocketEvent::Text("paired".into()));
        guest
    }

    fn fails(&mut self, url: String) -> String {
        self.ask(SocketRequest::Connect { url });
        let SocketEvent::Closed { code: None, reason } = self.next() else { panic!("no failure") };
        reason
    }
}

fn listener() -> (TcpListener, SocketAddr) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    (listener, address)
}

#[test]
fn a_host_that_leaves_and_quits_at_once_is_heard_to_the_end() {
    let mut console = Console::new();
    assert!(console.network.thread.is_none());
    let address = console.listen();
    let mut guest = console.host(address);
    guest.send(b"hello");
    assert_eq!(console.next(), SocketEvent::Binary(b"hello".into()));
    for number in 0..100 {
        console.ask(SocketRequest::Send(vec![number; 1000]));
    }
    console.ask(SocketRequest::Leave);
    console.ask(SocketRequest::StopListening);
    console.network.finish();
    assert_eq!(console.network.next_event(), None);
    drop(console);
    for number in 0..100 {
        guest.gets(&[number; 1000]);
    }
    guest.hears(Notice::Left);
}

#[test]
fn its_server_has_the_page_and_can_start_again_on_the_same_port() {
    let mut console = Console::new();
    console.network.hosting.page = Arc::new(|| Some("the page".into()));
    let address = console.listen();
    let again = console.network.serve(SocketRequest::Listen);
    assert_eq!(again, Some(SocketEvent::Listening { url: format!("http://{address}/") }));
    console.network.hosting.address = address;
    console.ask(SocketRequest::StopListening);
    assert_eq!(console.listen(), address);
    let mut browser = TcpStream::connect(address).unwrap();
    browser.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    assert!(io::read_to_string(browser).unwrap().ends_with("the page"));

    console.ask(SocketRequest::StopListening);
    console.network.finish();
    assert_eq!(console.fails(url(address, "a", "host")), "no server is running at that address");
}

#[test]
fn a_port_that_is_taken_is_told_and_can_be_tried_again() {
    let (taken, address) = listener();
    let mut console = Console::new();
    console.network.hosting.address = address;
    console.ask(SocketRequest::Listen);
    let why = format!("Can't listen on {address}: address in use.");
    assert_eq!(console.next(), SocketEvent::CantListen(why));
    drop(taken);
    console.network.hosting.address.set_port(0);
    console.listen();
}

#[test]
fn connecting_again_abandons_the_old_socket_and_all_that_it_has_reported() {
    let address = relay(Limits::default());
    let mut console = Console::new();
    let mut guest = console.host(address);
    guest.send(b"stale");
    console.mailbox.recv_timeout(PATIENCE).unwrap();
    console.open(url(address, "b", "host"));
    guest.hears(Notice::Alone);

    console.ask(SocketRequest::Connect { url: url(address, "a", "host") });
    console.ask(SocketRequest::Send(b"too early".into()));
    assert_eq!(console.next(), SocketEvent::Opened);
    assert_eq!(console.next(), SocketEvent::Text("paired".into()));
    console.ask(SocketRequest::Send(b"in time".into()));
    guest.hears(Notice::Paired);
    guest.gets(b"in time");
}

#[test]
fn more_than_the_queue_holds_waits_and_is_not_lost() {
    let mut console = Console::new();
    let mut guest = console.host(relay(Limits::default()));
    let messages = (0..3 * MAX_INCOMING).map(|number| number.to_le_bytes());
    for message in messages.clone() {
        guest.send(&message);
    }
    for message in messages {
        assert_eq!(console.next(), SocketEvent::Binary(message.into()));
    }
}

#[test]
fn a_refusal_has_its_code_and_a_failure_plain_words() {
    let address = relay(Limits::default());
    let mut console = Console::new();
    console.open(url(address, "a", "guest"));
    let code = Some(CloseReason::NoRoom.code());
    assert_eq!(console.next(), SocketEvent::Closed { code, reason: "no room".into() });
    let elsewhere = console.fails(format!("ws://{address}/elsewhere"));
    assert_eq!(elsewhere, "the server has no relay there (HTTP 404 Not Found)");
    assert_eq!(console.fails("no address".into()), "that is not a server's address");
}

#[test]
fn a_server_that_never_answers_is_given_up() {
    let (_silent, address) = listener();
    let mut console = Console::new();
    console.network.connect_time = Duration::from_millis(200);
    assert_eq!(console.fails(url(address, "a", "host")), "the server doesn't answer");
}

#[test]
fn a_server_that_sends_too_much_or_reads_nothing_is_given_up() {
    let (listener, address) = listener();
    let mut console = Console::new();
    let accept = |console: &mut Console| {
        console.ask(SocketRequest::Connect { url: url(address, "a", "host") });
        let server = tungstenite::accept(listener.accept().unwrap().0).unwrap();
        assert_eq!(console.next(), SocketEvent::Opened);
        server
    };
    let mut server = accept(&mut console);
    // The console may hang up before all is written.
    let _ = server.send(Message::binary(vec![0; MAX_MESSAGE + 1]));
    assert_eq!(console.next(), client::failure("the server sent too much at once"));

    let _deaf = accept(&mut console);
    let send = |_| console.network.serve(SocketRequest::Send(vec![0; 10_000]));
    let closed = (0..10 * MAX_OUTGOING).find_map(send);
    assert_eq!(closed, Some(client::failure("the connection is too slow")));
}
