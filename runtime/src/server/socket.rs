//! One client's WebSocket, from taking a seat to the closing handshake.

use super::outbox::{self, Outbox, Queue, Waiting};
use super::rate::Allowance;
use super::rooms::Hold;
use super::{Limits, Shared};
use brick_core::net::relay::{CloseReason, MAX_MESSAGE, Ticket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

/// The most that is read and thrown away from a client that sends on after it was closed.
const MAX_DISCARDED: u64 = 32 << 20;

type Socket = WebSocketStream<TokioIo<Upgraded>>;

enum Ending {
    /// The client has said goodbye.
    Left,
    Dropped,
    /// By the server.
    Closed(CloseReason),
}

/// For either end of a socket.
pub fn config() -> WebSocketConfig {
    WebSocketConfig::default()
        .max_message_size(Some(MAX_MESSAGE))
        .max_frame_size(Some(MAX_MESSAGE))
        // It is cleared for every read, and most messages are a few bytes.
        .read_buffer_size(4096)
        .write_buffer_size(0)
        // Pongs gather there if the other end pings and doesn't read.
        .max_write_buffer_size(4 * MAX_MESSAGE)
}

pub async fn open(stream: TokioIo<Upgraded>) -> Socket {
    WebSocketStream::from_raw_socket(stream, Role::Server, Some(config())).await
}

/// For a socket that is one too many.
pub async fn refuse(socket: Socket, shared: &Shared) {
    close(socket, Some(CloseReason::TooManyConnections), Vec::new(), &shared.limits).await;
}

/// Seats the client, and passes its messages on until the socket ends.
pub async fn relay(mut socket: Socket, ticket: Ticket, shared: &Arc<Shared>) {
    let (outbox, mut queue) = outbox::open(shared.limits.queue, shared.backlog.clone());
    let entered = shared.rooms().enter(ticket, outbox.clone());
    let hold = match entered {
        Ok(hold) => hold,
        Err(reason) => return close(socket, Some(reason), Vec::new(), &shared.limits).await,
    };
    let (mut sink, mut stream) = (&mut socket).split();
    let ending = tokio::select! {
        ending = read(&mut stream, &hold, shared) => ending,
        never = write(&mut sink, &mut queue.messages) => match never {},
        never = keep_alive(&outbox, &hold, shared) => match never {},
        Some(reason) = queue.closing.recv() => Ending::Closed(reason),
    };
    drop((sink, stream));
    let reason = match ending {
        Ending::Closed(reason) => Some(reason),
        Ending::Left | Ending::Dropped => None,
    };
    match ending {
        Ending::Left => shared.rooms().leave(&hold),
        Ending::Dropped | Ending::Closed(_) => keep_seat(hold, shared.clone()),
    }
    close(socket, reason, last_messages(queue, reason), &shared.limits).await;
}

async fn read(stream: &mut SplitStream<&mut Socket>, hold: &Hold, shared: &Shared) -> Ending {
    let limits = &shared.limits;
    let mut messages = Allowance::new(limits.messages_a_second, limits.burst_time, Instant::now());
    let mut bytes = Allowance::new(limits.bytes_a_second, limits.burst_time, Instant::now());
    loop {
        let message = match timeout(limits.silence_time, stream.next()).await {
            Ok(Some(Ok(message))) => message,
            Ok(Some(Err(error))) => return ending_of(&error),
            Ok(None) => return Ending::Dropped,
            Err(_) => return Ending::Closed(CloseReason::Silent),
        };
        let now = Instant::now();
        if !messages.spend(1, now) || !bytes.spend(message.len(), now) {
            return Ending::Closed(CloseReason::TooFast);
        }
        match message {
            Message::Binary(bytes) => shared.rooms().pass_on(hold, &bytes),
            Message::Ping(_) | Message::Pong(_) => {}
            Message::Close(Some(CloseFrame {
                code: CloseCode::Normal | CloseCode::Away, ..
            })) => {
                return Ending::Left;
            }
            Message::Close(_) => return Ending::Dropped,
            Message::Text(_) | Message::Frame(_) => return Ending::Closed(CloseReason::BadMessage),
        }
        // One read can bring hundreds of small messages. The other rooms get their turns between.
        tokio::task::coop::consume_budget().await;
    }
}

fn ending_of(error: &Error) -> Ending {
    match error {
        Error::Capacity(_) => Ending::Closed(CloseReason::TooLarge),
        Error::Io(_) | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => {
            Ending::Dropped
        }
        _ => Ending::Closed(CloseReason::BadMessage),
    }
}

async fn write(
    sink: &mut SplitSink<&mut Socket, Message>,
    messages: &mut UnboundedReceiver<Waiting>,
) -> Infallible {
    while let Some(waiting) = messages.recv().await {
        if sink.send(waiting.message.clone()).await.is_err() {
            break;
        }
    }
    // The reader tells how it has ended: a goodbye may still be waiting to be read.
    std::future::pending().await
}

async fn keep_alive(outbox: &Outbox, hold: &Hold, shared: &Shared) -> Infallible {
    loop {
        sleep(shared.limits.ping_time).await;
        shared.rooms().end_if_idle(hold, shared.limits.idle_time);
        outbox.send(Message::Ping(Default::default()));
    }
}

fn keep_seat(hold: Hold, shared: Arc<Shared>) {
    if shared.rooms().step_away(&hold) {
        tokio::spawn(async move {
            sleep(shared.limits.seat_time).await;
            // If the player is back, a newer socket has the seat, and this does nothing.
            shared.rooms().leave(&hold);
        });
    }
}

/// A guest gets all that its host sent before leaving. Any other queue is given up at once.
fn last_messages(mut queue: Queue, reason: Option<CloseReason>) -> Vec<Waiting> {
    match reason {
        Some(CloseReason::NoRoom) => {
            std::iter::from_fn(|| queue.messages.try_recv().ok()).collect()
        }
        _ => Vec::new(),
    }
}

/// With no reason, this only answers the client's own close frame.
async fn close(
    mut socket: Socket,
    reason: Option<CloseReason>,
    last: Vec<Waiting>,
    limits: &Limits,
) {
    let handshake = async {
        for waiting in last {
            socket.send(waiting.message.clone()).await?;
        }
        if let Some(reason) = reason {
            let frame = CloseFrame { code: reason.code().into(), reason: reason.text().into() };
            socket.close(Some(frame)).await?;
        }
        socket.flush().await?;
        // Closing with bytes unread would reset the connection, and the client might then never
        // see the reason.
        let stream = socket.get_mut();
        stream.shutdown().await?;
        tokio::io::copy(&mut stream.take(MAX_DISCARDED), &mut tokio::io::sink()).await?;
        Ok::<_, Error>(())
    };
    // Whether or not the client takes part, the socket ends here.
    let _ = timeout(limits.close_time, handshake).await;
}
