//! The queue of what waits to be sent to one client. Adding to it never waits, so a client that
//! doesn't read holds up nobody.

use super::limits::QueueLimits;
use brick_core::net::relay::CloseReason;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Message;

/// About what a waiting message takes beside its bytes, so that empty ones count too.
const OVERHEAD: usize = 128;

/// A count of the bytes that wait.
pub type Backlog = Arc<AtomicUsize>;

/// The end at which the rooms put messages in.
#[derive(Clone)]
pub struct Outbox {
    messages: mpsc::UnboundedSender<Waiting>,
    closing: mpsc::Sender<CloseReason>,
    limits: QueueLimits,
    own: Backlog,
    all: Backlog,
}

/// The end at which the client's socket takes them out.
pub struct Queue {
    pub messages: mpsc::UnboundedReceiver<Waiting>,
    /// Apart from the messages, as it must not wait behind them.
    pub closing: mpsc::Receiver<CloseReason>,
}

/// It counts in both backlogs until it is dropped.
pub struct Waiting {
    pub message: Message,
    size: usize,
    backlogs: [Backlog; 2],
}

impl Drop for Waiting {
    fn drop(&mut self) {
        for backlog in &self.backlogs {
            backlog.fetch_sub(self.size, Relaxed);
        }
    }
}

/// `all` is the backlog of the whole server.
pub fn open(limits: QueueLimits, all: Backlog) -> (Outbox, Queue) {
    let (message_sender, messages) = mpsc::unbounded_channel();
    let (closing_sender, closing) = mpsc::channel(1);
    let own = Backlog::default();
    let outbox = Outbox { messages: message_sender, closing: closing_sender, limits, own, all };
    (outbox, Queue { messages, closing })
}

impl Outbox {
    /// If the queue is full, this closes the socket instead.
    pub fn send(&self, message: Message) {
        // After one message is lost, none may follow, or the client would see a gap.
        if self.closing.capacity() == 0 {
            return;
        }
        let size = message.len() + OVERHEAD;
        let own = self.own.fetch_add(size, Relaxed) + size;
        let all = self.all.fetch_add(size, Relaxed) + size;
        let waiting = Waiting { message, size, backlogs: [self.own.clone(), self.all.clone()] };
        let most = if all > self.limits.all { self.limits.assured } else { self.limits.each };
        if own > most {
            return self.close(CloseReason::TooSlow);
        }
        // It fails only if the socket has ended.
        let _ = self.messages.send(waiting);
    }

    /// The first reason counts.
    pub fn close(&self, reason: CloseReason) {
        let _ = self.closing.try_send(reason);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_server_drops_only_those_with_a_long_queue_and_then_has_room_again() {
        let limits = QueueLimits { each: 10_000, all: 12_000, assured: 2_000 };
        let all = Backlog::default();
        let is_kept = |(outbox, queue): &(Outbox, Queue), thousands: usize| {
            outbox.send(Message::binary(vec![0; 1000 * thousands - OVERHEAD]));
            queue.closing.is_empty()
        };
        let clients = [(); 5].map(|()| open(limits, all.clone()));
        assert!(!is_kept(&clients[0], 11));
        assert!(is_kept(&clients[1], 10));
        assert!(is_kept(&clients[2], 2));
        assert!(is_kept(&clients[3], 2));
        assert!(!is_kept(&clients[4], 3));
        drop(clients);
        assert!(is_kept(&open(limits, all), 10));
    }
}
