//! One WebSocket to a relay, from connecting to its end.

use super::{GOODBYE_TIME, Reporter};
use crate::server::socket_config;
use brick_core::net::SocketEvent;
use brick_core::net::relay::SILENCE_TIME;
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use std::io::ErrorKind;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::sync::mpsc::Receiver;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const LOST: &str = "the connection was lost";
const NO_ANSWER: &str = "the server doesn't answer";

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub enum Outgoing {
    Message(Vec<u8>),
    Leave,
}

pub fn failure(reason: impl Into<String>) -> SocketEvent {
    SocketEvent::Closed { code: None, reason: reason.into() }
}

pub(super) async fn run(
    url: String,
    connect_time: Duration,
    outgoing: Receiver<Outgoing>,
    reporter: Reporter,
) {
    let no_delay = true;
    let connecting = connect_async_with_config(url, Some(socket_config()), no_delay);
    let socket = match timeout(connect_time, connecting).await {
        Ok(Ok((socket, _))) => socket,
        Ok(Err(error)) => return reporter.report(failure(explain(&error))).await,
        Err(_) => return reporter.report(failure(NO_ANSWER)).await,
    };
    reporter.report(SocketEvent::Opened).await;
    let (sink, stream) = socket.split();
    let closed = tokio::select! {
        closed = read(stream, &reporter) => closed,
        () = write(sink, outgoing) => failure(LOST),
    };
    reporter.report(closed).await;
}

/// Reports each message, and returns the last event.
async fn read(mut stream: SplitStream<Socket>, reporter: &Reporter) -> SocketEvent {
    loop {
        // The relay pings, so silence means that the way to it is cut.
        let Ok(next) = timeout(SILENCE_TIME, stream.next()).await else {
            return failure(NO_ANSWER);
        };
        match next {
            Some(Ok(Message::Binary(bytes))) => {
                reporter.report(SocketEvent::Binary(bytes.to_vec())).await;
            }
            Some(Ok(Message::Text(text))) => {
                reporter.report(SocketEvent::Text(text.to_string())).await;
            }
            Some(Ok(Message::Close(Some(CloseFrame { code, reason })))) => {
                return SocketEvent::Closed { code: Some(code.into()), reason: reason.to_string() };
            }
            Some(Ok(Message::Close(None))) | None => return failure(LOST),
            Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => {}
            Some(Err(error)) => return failure(explain(&error)),
        }
    }
}

async fn write(mut sink: SplitSink<Socket, Message>, mut outgoing: Receiver<Outgoing>) {
    while let Some(next) = outgoing.recv().await {
        let message = match next {
            Outgoing::Message(bytes) => Message::binary(bytes),
            Outgoing::Leave => {
                Message::Close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() }))
            }
        };
        if sink.send(message).await.is_err() {
            break;
        }
    }
    // The reader goes on meanwhile, until it has the server's own close frame.
    sleep(GOODBYE_TIME).await;
}

fn explain(error: &Error) -> String {
    match error {
        Error::Io(error) => match error.kind() {
            ErrorKind::ConnectionRefused => "no server is running at that address".into(),
            ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable => {
                "the server can't be reached".into()
            }
            ErrorKind::TimedOut => NO_ANSWER.into(),
            ErrorKind::ConnectionReset
            | ErrorKind::ConnectionAborted
            | ErrorKind::BrokenPipe
            | ErrorKind::UnexpectedEof => LOST.into(),
            // This is how rustls's errors come.
            ErrorKind::InvalidData => format!("the secure connection failed ({error})"),
            _ => format!("the connection failed ({error})"),
        },
        Error::Tls(error) => format!("the secure connection failed ({error})"),
        Error::Url(_) | Error::HttpFormat(_) => "that is not a server's address".into(),
        Error::Http(answer) => format!("the server has no relay there (HTTP {})", answer.status()),
        Error::Capacity(_) => "the server sent too much at once".into(),
        Error::Protocol(
            ProtocolError::ResetWithoutClosingHandshake | ProtocolError::HandshakeIncomplete,
        ) => LOST.into(),
        _ => "the server is not a brickconsole relay".into(),
    }
}
