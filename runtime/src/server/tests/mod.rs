//! A real server on loopback, with limits that a test can reach.

mod http;
mod limits;
mod seats;

use super::{Limits, Page, serve};
use brick_core::net::relay::{CloseReason, Notice, Ticket};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::Duration;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const SOON: Duration = Duration::from_millis(200);
const NEVER: Duration = Duration::from_secs(3600);

/// It only keeps a broken build from hanging.
pub const PATIENCE: Duration = Duration::from_secs(30);

fn start(page: Page, limits: Limits) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || serve(listener, page, limits));
    address
}

pub fn relay(limits: Limits) -> SocketAddr {
    start(Page::building(move || None), limits)
}

/// A player whose name begins with "host" asks to be one.
pub fn url(address: SocketAddr, room: &str, player: &str) -> String {
    let (code, token) = (format!("{room:0<16}"), format!("{player:0<16}"));
    let ticket = Ticket { code, token, is_host: player.starts_with("host") };
    ticket.url(&format!("http://{address}/")).unwrap()
}

/// Dropping it drops the connection, with no goodbye.
pub struct Client(WebSocket<TcpStream>);

impl Client {
    pub fn enter(address: SocketAddr, room: &str, player: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Self(tungstenite::client(url(address, room, player), stream).unwrap().0)
    }

    pub fn send(&mut self, bytes: &[u8]) {
        self.0.send(Message::binary(bytes.to_vec())).unwrap();
    }

    fn close(mut self, code: u16) {
        self.0.close(Some(CloseFrame { code: code.into(), reason: "".into() })).unwrap();
        // The server answers once it has acted on it.
        while !self.next().is_close() {}
    }

    /// It answers pings meanwhile.
    fn next(&mut self) -> Message {
        loop {
            let message = self.0.read().unwrap();
            if !message.is_ping() {
                return message;
            }
        }
    }

    #[track_caller]
    pub fn gets(&mut self, bytes: &[u8]) {
        assert_eq!(self.next(), Message::binary(bytes.to_vec()));
    }

    #[track_caller]
    pub fn hears(&mut self, notice: Notice) {
        assert_eq!(Notice::parse(self.next().to_text().unwrap()), Some(notice));
    }

    #[track_caller]
    fn is_closed(&mut self, reason: CloseReason) {
        assert_eq!(self.next(), close_message(reason));
    }
}

fn close_message(reason: CloseReason) -> Message {
    Message::Close(Some(CloseFrame { code: reason.code().into(), reason: reason.text().into() }))
}

/// The host and the guest of a new room.
fn pair(address: SocketAddr, room: &str) -> (Client, Client) {
    let mut host = Client::enter(address, room, "host");
    let guest = meet(&mut host, address, room, "guest");
    (host, guest)
}

/// A player enters, and both hear that they are paired.
#[track_caller]
fn meet(waiting: &mut Client, address: SocketAddr, room: &str, player: &str) -> Client {
    let mut client = Client::enter(address, room, player);
    client.hears(Notice::Paired);
    waiting.hears(Notice::Paired);
    client
}
