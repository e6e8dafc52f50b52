//! Messages to the other console that arrive once and in order, across sockets that come and go.
//!
//! Each message has a number, and is kept until the other says that it has come. Whenever the relay
//! pairs the two, they say how many they have, and send the rest again. Times are in ticks.

use super::message::{BadPacket, Body, CHUNK, Message, PROTOCOL, Packet};
use super::relay::{CloseReason, Notice};
use super::{SocketEvent, SocketRequest};
use brick_sdk::SECOND;
use brick_sdk::host::text;
use std::collections::VecDeque;

/// With nothing to say, a console shows this often that it is there.
const HEARTBEAT: u64 = SECOND as u64 / 4;
/// A socket can die with no sign. So after this long with no word, a new one is opened.
const SILENCE: u64 = 3 * SECOND as u64;
const RETRY: u64 = SECOND as u64 / 2;
/// After this long, the other player or the server counts as gone. It is less than the time for
/// which the relay keeps a seat.
const PATIENCE: u64 = 16 * SECOND as u64;
/// The most messages that are under way at once.
const WINDOW: usize = 64;
/// The other can have us owe it no more than this. A whole cartridge takes fewer.
const MAX_UNCONFIRMED: usize = 4096;

pub const NONSENSE: &str = "Your friend's console sent an invalid message.";

#[derive(Debug, PartialEq, Eq)]
pub enum News {
    /// The room exists.
    Opened,
    Joined,
    Message(Message),
    /// The other player is no longer there, and why.
    Gone(String),
    /// The connection is of no more use, and why.
    Failed(String),
}

/// The other console, and what has passed between us.
struct Peer {
    id: u32,
    received: u32,
    /// How many of ours it has. `unconfirmed` begins with the next.
    confirmed: u32,
    unconfirmed: VecDeque<Message>,
    /// How many of those have gone out since the last pairing.
    sent: usize,
    heard_at: u64,
}

pub struct Connection {
    url: String,
    id: u32,
    is_host: bool,
    peer: Option<Peer>,
    /// The relay may still keep the seat of a peer that we have given up.
    pub is_seat_kept: bool,
    has_opened: bool,
    /// When the socket closed or was given up, unless one is open.
    down_since: Option<u64>,
    /// When to open a new socket, unless something is heard first.
    retry_at: Option<u64>,
    sent_at: u64,
    requests: Vec<SocketRequest>,
    news: VecDeque<News>,
}

impl Connection {
    /// `id` is random.
    pub fn open(url: String, id: u32, is_host: bool) -> Self {
        Self {
            requests: vec![SocketRequest::Connect { url: url.clone() }],
            url,
            id,
            is_host,
            peer: None,
            is_seat_kept: false,
            has_opened: false,
            down_since: None,
            retry_at: None,
            sent_at: 0,
            news: VecDeque::new(),
        }
    }

    pub fn has_peer(&self) -> bool {
        self.peer.is_some()
    }

    /// Whether it has no socket, and is trying for one.
    pub fn is_down(&self) -> bool {
        self.down_since.is_some()
    }

    /// It is dropped if nobody is there.
    pub fn send(&mut self, round: u32, body: Body) {
        let Some(peer) = &mut self.peer else { return };
        peer.unconfirmed.push_back(Message { round, body });
        if peer.unconfirmed.len() == MAX_UNCONFIRMED {
            self.fail(NONSENSE.into());
        }
    }

    pub fn next_news(&mut self) -> Option<News> {
        self.news.pop_front()
    }

    pub fn take_requests(&mut self) -> Vec<SocketRequest> {
        std::mem::take(&mut self.requests)
    }

    pub fn follow(&mut self, event: SocketEvent, now: u64) {
        match event {
            SocketEvent::Opened => {
                self.down_since = None;
                self.retry_at = self.peer.as_ref().map(|_| now + SILENCE);
                if !std::mem::replace(&mut self.has_opened, true) {
                    self.news.push_back(News::Opened);
                }
            }
            SocketEvent::Text(text) => match Notice::parse(&text) {
                Some(Notice::Paired) => self.greet(now),
                Some(Notice::Left) => {
                    self.is_seat_kept = false;
                    self.drop_peer("Your friend has left.");
                }
                Some(Notice::Alone) | None => {}
            },
            SocketEvent::Binary(bytes) => self.receive(&bytes, now),
            SocketEvent::Closed { code, reason } => self.closed(code, &reason, now),
            SocketEvent::Listening { .. } | SocketEvent::CantListen(_) => {}
        }
    }

    fn greet(&mut self, now: u64) {
        let hello = Packet::Hello {
            protocol: PROTOCOL,
            version: env!("CARGO_PKG_VERSION").into(),
            id: self.id,
            peer: self.peer.as_ref().map(|peer| peer.id),
            received: self.peer.as_ref().map_or(0, |peer| peer.received),
        };
        self.requests.push(SocketRequest::Send(hello.encode()));
        self.retry_at = Some(now + SILENCE);
    }

    fn receive(&mut self, bytes: &[u8], now: u64) {
        let makes_sense = match Packet::decode(bytes) {
            Ok(Packet::Hello { id, peer, received, .. }) => {
                self.take_hello(id, if peer == Some(self.id) { received } else { 0 }, now)
            }
            Ok(Packet::Data { to, .. }) if to != self.id => true,
            Ok(Packet::Data { received, first, messages, .. }) => {
                self.take_data(received, first, messages, now)
            }
            Err(BadPacket::Version(version)) => {
                self.peer = None;
                self.retry_at = None;
                self.news.push_back(News::Gone(format!(
                    "Your friend has brickconsole {version}, and this is {}. They can't play each \
                     other. Update both, or use the link in a browser.",
                    env!("CARGO_PKG_VERSION")
                )));
                true
            }
            Err(BadPacket::Nonsense) => false,
        };
        if !makes_sense {
            self.fail(NONSENSE.into());
        }
    }

    /// Returns whether it makes sense, as does the next.
    fn take_hello(&mut self, id: u32, received: u32, now: u64) -> bool {
        if self.peer.take_if(|peer| peer.id != id).is_some() {
            self.news.push_back(News::Gone("Your friend has left.".into()));
        }
        if self.peer.is_none() {
            self.is_seat_kept = false;
            self.news.push_back(News::Joined);
        }
        let unconfirmed = VecDeque::new();
        let new = Peer { id, received: 0, confirmed: 0, unconfirmed, sent: 0, heard_at: now };
        let peer = self.peer.get_or_insert(new);
        let makes_sense = peer.confirm(received, now);
        peer.sent = 0;
        self.retry_at = Some(now + SILENCE);
        makes_sense
    }

    fn take_data(&mut self, received: u32, first: u32, messages: Vec<Message>, now: u64) -> bool {
        let Some(peer) = &mut self.peer else { return true };
        self.retry_at = Some(now + SILENCE);
        // After a gap, all is left for later: the sender goes back when it has had our hello.
        if let Some(known) = peer.received.checked_sub(first) {
            for message in messages.into_iter().skip(known as usize) {
                peer.received = peer.received.saturating_add(1);
                self.news.push_back(News::Message(message));
            }
        }
        peer.confirm(received, now)
    }

    fn closed(&mut self, code: Option<u16>, reason: &str, now: u64) {
        use CloseReason::*;
        let why = match code.and_then(CloseReason::from_code) {
            Some(NoRoom) if self.has_peer() => "Your friend has left.",
            Some(NoRoom) => "There is no game at this link. Ask your friend for a new one.",
            Some(Full) => "This game is full: two are playing already.",
            Some(Replaced) => "Another console has taken your place.",
            Some(TooManyRooms | TooManyConnections) => "The server is full. Try again later.",
            Some(Idle) => "Nobody has played for an hour, so the link has expired.",
            Some(BadMessage | TooLarge | TooFast) => {
                "The server has refused this console's messages."
            }
            None if !self.has_opened => {
                let reason = text::clean_line(text::cut(reason, 200));
                return self.fail(format!("Can't connect: {reason}."));
            }
            Some(TooSlow | Silent) | None => {
                let is_lasting = now - *self.down_since.get_or_insert(now) >= PATIENCE;
                self.retry_at = Some(now + if is_lasting { SILENCE } else { RETRY });
                return;
            }
        };
        self.fail(why.into());
    }

    fn fail(&mut self, why: String) {
        self.news.push_back(News::Failed(why));
    }

    fn drop_peer(&mut self, why: &str) {
        if !self.is_down() {
            self.retry_at = None;
        }
        if self.peer.take().is_some() {
            // If it comes back after all, it must find a stranger, and begin again from nothing.
            self.id = self.id.wrapping_add(1);
            self.news.push_back(News::Gone(why.into()));
        }
    }

    /// Acts on what has failed to come by now.
    pub fn keep_watch(&mut self, now: u64) {
        let is_long_ago = |then: u64| now - then >= PATIENCE;
        let is_peer_silent = self.peer.as_ref().is_some_and(|peer| is_long_ago(peer.heard_at));
        // A host's link stays good, as its room is made again when it gets through.
        if !self.is_host && self.down_since.is_some_and(is_long_ago) {
            self.fail("The connection is lost.".into());
        } else if is_peer_silent {
            self.is_seat_kept = !self.is_down();
            self.drop_peer("The connection to your friend is lost.");
        } else if self.retry_at.is_some_and(|tick| tick <= now) {
            self.requests.push(SocketRequest::Connect { url: self.url.clone() });
            self.down_since.get_or_insert(now);
            self.retry_at = Some(now + SILENCE);
        }
    }

    /// Sends one packet a tick at most, which keeps within the relay's rate.
    pub fn flush(&mut self, now: u64) {
        let has_more = self.peer.as_ref().is_some_and(Peer::has_more);
        if now >= self.sent_at + if has_more { 1 } else { HEARTBEAT } {
            self.sent_at = now;
            self.send_packet();
        }
    }

    fn send_packet(&mut self) {
        let Some(peer) = self.peer.as_mut().filter(|_| self.down_since.is_none()) else { return };
        let first = peer.confirmed + peer.sent as u32;
        let mut messages = Vec::new();
        let mut bytes = 0;
        while peer.has_more() && bytes < CHUNK {
            let message = peer.unconfirmed[peer.sent].clone();
            bytes += message.weight();
            messages.push(message);
            peer.sent += 1;
        }
        let packet = Packet::Data { to: peer.id, received: peer.received, first, messages };
        self.requests.push(SocketRequest::Send(packet.encode()));
    }

    /// The ticks until there is something to do with no event.
    pub fn due(&self) -> Option<u32> {
        match &self.peer {
            Some(peer) if peer.has_more() => Some(1),
            None if self.retry_at.is_none() => None,
            _ => Some(HEARTBEAT as u32),
        }
    }

    /// Sends what is waiting, and gives up the seat.
    pub fn close(mut self) -> Vec<SocketRequest> {
        self.send_packet();
        self.requests.push(SocketRequest::Leave);
        self.requests
    }
}

impl Peer {
    fn has_more(&self) -> bool {
        self.sent < self.unconfirmed.len().min(WINDOW)
    }

    /// It has so many of our messages. False if that is fewer than before, or more than there are.
    fn confirm(&mut self, received: u32, now: u64) -> bool {
        self.heard_at = now;
        let count = received.checked_sub(self.confirmed).map(|count| count as usize);
        let Some(count) = count.filter(|&count| count <= self.unconfirmed.len()) else {
            return false;
        };
        self.unconfirmed.drain(..count);
        self.sent = self.sent.saturating_sub(count);
        self.confirmed = received;
        true
    }
}

impl Message {
    /// About how many bytes it takes, or more.
    fn weight(&self) -> usize {
        match &self.body {
            Body::Offer(_) | Body::Chunk(_) => CHUNK,
            Body::Inputs { ticks, .. } => ticks.iter().map(|inputs| 4 + 4 * inputs.len()).sum(),
            _ => 20,
        }
    }
}
