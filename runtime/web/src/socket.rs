//! The app's [`SocketRequest`]s, for the WebSocket in `page/worker/socket.js`.

use crate::messages::{Reply, SocketNews};
use brick_core::net::socket::CONNECT_TIME;
use brick_core::net::{SocketEvent, SocketRequest};

const NO_SERVER: &str =
    "This page can't host a game. Open the one that `brickconsole serve` serves.";

#[derive(Default)]
pub struct Socket {
    /// The page's own address, if it came from a server of ours.
    pub server: Option<String>,
    /// The number of the last socket that was asked for.
    number: u32,
    state: State,
    /// From `Connect` until `Leave`, so also between two tries.
    is_wanted: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Closed,
    Connecting,
    Open,
}

impl Socket {
    /// Whether another player may be waiting for this console.
    pub fn is_wanted(&self) -> bool {
        self.is_wanted
    }

    /// Returns the answer, if there is one at once.
    pub fn serve(
        &mut self,
        request: SocketRequest,
        mut send: impl FnMut(&Reply, &[u8]),
    ) -> Option<SocketEvent> {
        match request {
            SocketRequest::Listen => {
                return Some(match self.server.clone() {
                    Some(url) => SocketEvent::Listening { url },
                    None => SocketEvent::CantListen(NO_SERVER.into()),
                });
            }
            SocketRequest::StopListening => {}
            SocketRequest::Connect { url } => {
                self.number += 1;
                self.state = State::Connecting;
                self.is_wanted = true;
                let timeout = CONNECT_TIME.as_millis() as u32;
                send(&Reply::Connect { socket: self.number, url: &url, timeout }, &[]);
            }
            SocketRequest::Send(bytes) if self.state == State::Open => send(&Reply::Send, &bytes),
            SocketRequest::Send(_) => {}
            SocketRequest::Leave => {
                self.state = State::Closed;
                self.is_wanted = false;
                send(&Reply::Leave, &[]);
            }
        }
        None
    }

    /// `None` for news that was already on its way when its socket was given up.
    pub fn follow(&mut self, socket: u32, news: SocketNews, bytes: &[u8]) -> Option<SocketEvent> {
        if socket != self.number || self.state == State::Closed {
            return None;
        }
        let text = || String::from_utf8_lossy(bytes).into_owned();
        Some(match news {
            SocketNews::Opened => {
                self.state = State::Open;
                SocketEvent::Opened
            }
            SocketNews::Text => SocketEvent::Text(text()),
            SocketNews::Binary => SocketEvent::Binary(bytes.to_vec()),
            SocketNews::Closed(code) => {
                self.state = State::Closed;
                SocketEvent::Closed { code, reason: text() }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the worker's script is told.
    fn ask(socket: &mut Socket, request: SocketRequest) -> String {
        let mut told = String::new();
        socket.serve(request, |reply, _| told += &serde_json::to_string(reply).unwrap());
        told
    }

    #[test]
    fn only_the_last_socket_counts_and_only_until_it_is_left() {
        let mut socket = Socket::default();
        ask(&mut socket, SocketRequest::Connect { url: "old".into() });
        let told = ask(&mut socket, SocketRequest::Connect { url: "new".into() });
        assert_eq!(told, r#"{"type":"connect","socket":2,"url":"new","timeout":10000}"#);
        assert_eq!(socket.follow(1, SocketNews::Opened, &[]), None);
        assert_eq!(ask(&mut socket, SocketRequest::Send(vec![1])), "");
        assert_eq!(socket.follow(2, SocketNews::Opened, &[]), Some(SocketEvent::Opened));
        assert_eq!(ask(&mut socket, SocketRequest::Send(vec![1])), r#"{"type":"send"}"#);
        assert_eq!(ask(&mut socket, SocketRequest::Leave), r#"{"type":"leave"}"#);
        assert_eq!(socket.follow(2, SocketNews::Binary, &[1]), None);
    }

    #[test]
    fn only_a_page_that_was_served_can_host() {
        let listen =
            |server| Socket { server, ..Socket::default() }.serve(SocketRequest::Listen, |_, _| {});
        let url = String::from("https://example.org/brick/");
        assert_eq!(listen(Some(url.clone())), Some(SocketEvent::Listening { url }));
        assert_eq!(listen(None), Some(SocketEvent::CantListen(NO_SERVER.into())));
    }
}
