//! Who sits where, and what each is told of the other.

use super::outbox::Outbox;
use brick_core::net::relay::{CloseReason, Notice, Ticket};
use std::collections::HashMap;
use std::time::{Duration, Instant};
use tokio_tungstenite::tungstenite::Message;

const HOST: usize = 0;
const GUEST: usize = 1;

pub struct Rooms {
    by_code: HashMap<String, Room>,
    most: usize,
    /// How many sockets have been given a number.
    sockets: u64,
}

struct Room {
    /// The host's, which is always taken, and the guest's.
    seats: [Option<Seat>; 2],
    last_message: Instant,
}

struct Seat {
    token: String,
    /// The number of the last socket that had this seat.
    socket: u64,
    /// `None` while the player is away.
    outbox: Option<Outbox>,
    /// The other has left while this player was away.
    has_missed_leaving: bool,
}

/// One socket's hold on a seat. Once another socket has the seat, nothing that it does counts.
pub struct Hold {
    code: String,
    side: usize,
    socket: u64,
}

impl Room {
    fn outbox(&self, side: usize) -> Option<&Outbox> {
        self.seats[side].as_ref()?.outbox.as_ref()
    }

    fn tell(&self, side: usize, notice: Notice) {
        if let Some(outbox) = self.outbox(side) {
            outbox.send(Message::text(notice.text()));
        }
    }

    fn side_for(&self, ticket: &Ticket) -> Option<usize> {
        let is_own =
            |seat: &Option<Seat>| seat.as_ref().is_some_and(|seat| seat.token == ticket.token);
        let wanted = if ticket.is_host { HOST } else { GUEST };
        self.seats.iter().position(is_own).or(self.seats[wanted].is_none().then_some(wanted))
    }
}

fn other(side: usize) -> usize {
    1 - side
}

impl Rooms {
    pub fn new(most: usize) -> Self {
        Self { by_code: HashMap::new(), most, sockets: 0 }
    }

    pub fn enter(&mut self, ticket: Ticket, outbox: Outbox) -> Result<Hold, CloseReason> {
        if ticket.is_host && !self.by_code.contains_key(&ticket.code) {
            if self.by_code.len() >= self.most {
                return Err(CloseReason::TooManyRooms);
            }
            let room = Room { seats: [None, None], last_message: Instant::now() };
            self.by_code.insert(ticket.code.clone(), room);
        }
        let room = self.by_code.get_mut(&ticket.code).ok_or(CloseReason::NoRoom)?;
        let side = room.side_for(&ticket).ok_or(CloseReason::Full)?;
        self.sockets += 1;
        let socket = self.sockets;
        let seat =
            Seat { token: ticket.token, socket, outbox: Some(outbox), has_missed_leaving: false };
        if let Some(before) = room.seats[side].replace(seat) {
            if let Some(outbox) = before.outbox {
                outbox.close(CloseReason::Replaced);
            }
            if before.has_missed_leaving {
                room.tell(side, Notice::Left);
            }
        }
        if room.outbox(other(side)).is_some() {
            room.tell(HOST, Notice::Paired);
            room.tell(GUEST, Notice::Paired);
        }
        Ok(Hold { code: ticket.code, side, socket })
    }

    fn room(&mut self, hold: &Hold) -> Option<&mut Room> {
        let room = self.by_code.get_mut(&hold.code)?;
        let seat = room.seats[hold.side].as_ref()?;
        (seat.socket == hold.socket).then_some(room)
    }

    /// Gives the message to the other player, or to nobody if that one is away.
    pub fn pass_on(&mut self, hold: &Hold, bytes: &[u8]) {
        if let Some(room) = self.room(hold)
            && let Some(outbox) = room.outbox(other(hold.side))
        {
            // A copy, as the bytes are part of a larger buffer that they would keep alive.
            outbox.send(Message::binary(bytes.to_vec()));
            room.last_message = Instant::now();
        }
    }

    /// The socket has dropped. True if its seat is kept, until [`leave`](Self::leave).
    pub fn step_away(&mut self, hold: &Hold) -> bool {
        let Some(room) = self.room(hold) else { return false };
        if let Some(seat) = &mut room.seats[hold.side] {
            seat.outbox = None;
        }
        room.tell(other(hold.side), Notice::Alone);
        true
    }

    pub fn leave(&mut self, hold: &Hold) {
        let Some(room) = self.room(hold) else { return };
        room.seats[hold.side] = None;
        room.tell(other(hold.side), Notice::Left);
        match &mut room.seats[HOST] {
            Some(host) => host.has_missed_leaving = host.outbox.is_none(),
            None => self.end(hold, CloseReason::NoRoom),
        }
    }

    pub fn end_if_idle(&mut self, hold: &Hold, idle_time: Duration) {
        if self.room(hold).is_some_and(|room| room.last_message.elapsed() >= idle_time) {
            self.end(hold, CloseReason::Idle);
        }
    }

    fn end(&mut self, hold: &Hold, reason: CloseReason) {
        let Some(room) = self.by_code.remove(&hold.code) else { return };
        for outbox in [HOST, GUEST].into_iter().filter_map(|side| room.outbox(side)) {
            outbox.close(reason);
        }
    }
}
