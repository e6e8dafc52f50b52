//! All that bounds a server. `docs/formats.md` lists the same; only tests choose others.

use brick_core::net::relay;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limits {
    /// HTTP requests at once. More wait their turn.
    pub requests: usize,
    /// For a request's line and headers to arrive.
    pub request_time: Duration,
    /// For the request and its answer.
    pub answer_time: Duration,
    pub rooms: usize,
    /// WebSockets at once, with those that are closing.
    pub sockets: usize,
    /// What a socket may send.
    pub messages_a_second: u32,
    pub bytes_a_second: u32,
    /// It may save up the allowance of so long, and send that at once.
    pub burst_time: Duration,
    pub queue: QueueLimits,
    pub seat_time: Duration,
    pub ping_time: Duration,
    pub silence_time: Duration,
    pub idle_time: Duration,
    /// For a closing socket to take its last messages.
    pub close_time: Duration,
}

/// The bytes that may wait for clients to read them.
#[derive(Clone, Copy)]
pub struct QueueLimits {
    /// For one client. It holds the burst after the longest stall.
    pub each: usize,
    /// For all together, past which each gets only what is `assured`.
    pub all: usize,
    /// So that clients that don't read can't have the others dropped.
    pub assured: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            requests: 512,
            request_time: Duration::from_secs(10),
            answer_time: Duration::from_secs(120),
            // Their sockets fit in the 1,024 files that a process may usually open.
            rooms: 400,
            sockets: 900,
            messages_a_second: 2 * relay::MESSAGES_A_SECOND,
            bytes_a_second: 2 * relay::BYTES_A_SECOND,
            burst_time: relay::LONGEST_STALL,
            queue: QueueLimits { each: 16 << 20, all: 128 << 20, assured: 256 << 10 },
            seat_time: relay::SEAT_TIME,
            ping_time: relay::PING_TIME,
            silence_time: relay::SILENCE_TIME,
            idle_time: relay::IDLE_TIME,
            close_time: Duration::from_secs(10),
        }
    }
}
