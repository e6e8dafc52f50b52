//! The relay's protocol, as the console and the server both need it. `docs/formats.md` has it in
//! words.

use std::ops::RangeInclusive;
use std::time::Duration;

/// What comes between the page's address and the room's code in a link.
pub const LINK_MARK: &str = "#join=";

/// Of a room's code, and of a seat's token.
pub const NAME_LENGTH: RangeInclusive<usize> = 16..=64;

/// The most bytes in a message.
pub const MAX_MESSAGE: usize = 64 * 1024;

/// The most that a console sends. The relay allows twice as much.
pub const MESSAGES_A_SECOND: u32 = 120;
pub const BYTES_A_SECOND: u32 = 1_200_000;

/// The relay lets through at once what has gathered in a stall of this length.
pub const LONGEST_STALL: Duration = Duration::from_secs(10);

/// How long a seat is kept after its socket has dropped.
pub const SEAT_TIME: Duration = Duration::from_secs(20);

/// How often the relay pings each socket.
pub const PING_TIME: Duration = Duration::from_secs(5);

/// A socket from which nothing has come for this long, not even a ping or a pong, has dropped.
pub const SILENCE_TIME: Duration = Duration::from_secs(20);

/// A room in which no message has passed for this long ends.
pub const IDLE_TIME: Duration = Duration::from_secs(3600);

/// Whether this can be a room's code or a seat's token.
pub fn is_name(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    NAME_LENGTH.contains(&text.len()) && text.bytes().all(is_allowed)
}

/// The seat that a socket asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// The room's, which both players know.
    pub code: String,
    /// This player's secret, with which it gets its seat back.
    pub token: String,
    /// Whether to create the room, if there is none.
    pub is_host: bool,
}

impl Ticket {
    /// The socket's address on the server whose page is at `base`. `None` unless that is HTTP or
    /// HTTPS.
    pub fn url(&self, base: &str) -> Option<String> {
        let (scheme, place) = match base.split_once("://")? {
            ("http", place) => ("ws", place),
            ("https", place) => ("wss", place),
            _ => return None,
        };
        let place = place.trim_end_matches('/');
        let role = if self.is_host { "&host" } else { "" };
        Some(format!("{scheme}://{place}/room/{}?seat={}{role}", self.code, self.token))
    }

    /// Reads the path and query of that address, as they reach the server.
    pub fn parse(target: &str) -> Option<Self> {
        let (code, query) = target.strip_prefix("/room/")?.split_once("?seat=")?;
        let token = query.strip_suffix("&host").unwrap_or(query);
        let ticket = Self { code: code.into(), token: token.into(), is_host: token != query };
        (is_name(code) && is_name(token)).then_some(ticket)
    }
}

/// A text message from the relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Both seats are connected. It comes again after every reconnection of either.
    Paired,
    /// The other's socket has dropped. Its seat is kept for [`SEAT_TIME`].
    Alone,
    /// The other has left, or has not come back in time.
    Left,
}

impl Notice {
    pub fn text(self) -> &'static str {
        match self {
            Self::Paired => "paired",
            Self::Alone => "alone",
            Self::Left => "left",
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        [Self::Paired, Self::Alone, Self::Left].into_iter().find(|notice| notice.text() == text)
    }
}

/// Why the relay has closed a socket. The number is the WebSocket's close code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u16)]
pub enum CloseReason {
    /// The client has sent text, or has broken the rules of WebSocket.
    BadMessage = 1003,
    /// A message was over [`MAX_MESSAGE`].
    TooLarge = 1009,
    /// There never was such a room, or its host has left.
    NoRoom = 4000,
    Full = 4001,
    /// Another socket has come with this seat's token.
    Replaced = 4002,
    TooManyRooms = 4003,
    TooManyConnections = 4004,
    /// The client has sent more than the rate allows.
    TooFast = 4005,
    /// The client has not read what was sent to it.
    TooSlow = 4006,
    /// See [`SILENCE_TIME`].
    Silent = 4007,
    /// See [`IDLE_TIME`].
    Idle = 4008,
}

impl CloseReason {
    pub const ALL: [Self; 11] = [
        Self::BadMessage,
        Self::TooLarge,
        Self::NoRoom,
        Self::Full,
        Self::Replaced,
        Self::TooManyRooms,
        Self::TooManyConnections,
        Self::TooFast,
        Self::TooSlow,
        Self::Silent,
        Self::Idle,
    ];

    pub fn code(self) -> u16 {
        self as u16
    }

    pub fn from_code(code: u16) -> Option<Self> {
        Self::ALL.into_iter().find(|reason| reason.code() == code)
    }

    /// What the close frame says beside the code.
    pub fn text(self) -> &'static str {
        match self {
            Self::BadMessage => "bad message",
            Self::TooLarge => "too large",
            Self::NoRoom => "no room",
            Self::Full => "full",
            Self::Replaced => "replaced",
            Self::TooManyRooms => "too many rooms",
            Self::TooManyConnections => "too many connections",
            Self::TooFast => "too fast",
            Self::TooSlow => "too slow",
            Self::Silent => "silent",
            Self::Idle => "idle",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "0123456789abcdef";
    const TOKEN: &str = "ghijklmnopqrstuv";

    #[test]
    fn a_ticket_goes_to_the_server_of_the_page_and_is_read_back_there() {
        for (base, is_host, server) in [
            ("http://127.0.0.1:8420/", true, "ws://127.0.0.1:8420"),
            ("http://[::1]:8420", false, "ws://[::1]:8420"),
            ("https://example.org/brick/", false, "wss://example.org/brick"),
        ] {
            let ticket = Ticket { code: CODE.into(), token: TOKEN.into(), is_host };
            let url = ticket.url(base).unwrap();
            assert_eq!(Ticket::parse(url.strip_prefix(server).unwrap()).as_ref(), Some(&ticket));
            assert_eq!(ticket.url("file:///games.html"), None);
        }
    }

    #[test]
    fn a_name_is_16_to_64_small_letters_and_digits() {
        let parse = |code: &str, token: &str| Ticket::parse(&format!("/room/{code}?seat={token}"));
        assert!(parse(&"a".repeat(64), TOKEN).is_some());
        for bad in ["a".repeat(15), "a".repeat(65), "A".repeat(16), format!("{CODE}&more")] {
            assert_eq!(parse(&bad, TOKEN), None);
            assert_eq!(parse(CODE, &bad), None);
        }
    }
}
