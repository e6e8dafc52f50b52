//! What a host does for netplay: it keeps at most one WebSocket, and perhaps a server. It has no
//! rule of its own, and never reconnects by itself.

use std::time::Duration;

/// A socket that has not opened by then is reported as closed.
pub const CONNECT_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketRequest {
    /// Start a server of our own, if none runs. The answer is `Listening` or `CantListen`.
    Listen,
    /// Take no more connections. What was sent before a `Leave` still reaches the guest.
    StopListening,
    /// Open a socket to a `ws://` or `wss://` address. The answer is `Opened` or `Closed`.
    ///
    /// An earlier socket is abandoned with no goodbye, so the relay keeps its seat. None of its
    /// events comes after this.
    Connect { url: String },
    /// One binary message. It is dropped unless the socket is between `Opened` and `Closed`.
    Send(Vec<u8>),
    /// Give up the seat: send what is waiting and close with 1000, even if the program quits
    /// right after. None of the socket's events comes after this, not even `Closed`.
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    /// The address of the page for a guest, such as `http://192.168.1.5:41234/`.
    Listening {
        url: String,
    },
    /// Why not, as a sentence for the player.
    CantListen(String),
    Opened,
    /// From the relay itself: a [`Notice`](super::relay::Notice).
    Text(String),
    /// From the other console.
    Binary(Vec<u8>),
    /// A socket's last event, also if it never opened.
    ///
    /// With a `code`, the server closed it: see [`CloseReason`](super::relay::CloseReason). The
    /// `reason` is then the server's own text, which may be anything. With none, the connection
    /// failed, and the `reason` says how in plain words, with no capital or full stop.
    Closed {
        code: Option<u16>,
        reason: String,
    },
}
