//! The one HTTP request of a connection: for the page, or for a seat in a room.

use super::{Page, Shared};
use brick_core::net::relay::Ticket;
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{
    ALLOW, CACHE_CONTROL, CONNECTION, CONTENT_TYPE, HeaderValue, X_CONTENT_TYPE_OPTIONS,
};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::convert::Infallible;
use std::sync::OnceLock;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

/// The most bytes in a request's line and headers.
const MAX_HEAD: usize = 16 * 1024;

const NO_PAGE: &str = "This server has no games for a browser, but consoles can play through it.\n\
    To join a game, install brickconsole and give it the whole link, in quotes:\n\n  \
    brickconsole join \"LINK\"\n";

type Answer = Response<Full<Bytes>>;

/// Answers the request. If that was for a seat, gives the connection back to be a WebSocket.
pub async fn answer(stream: TcpStream, shared: &Shared) -> Option<(Ticket, TokioIo<Upgraded>)> {
    let wanted_seat = OnceLock::new();
    let service = service_fn(|request| async {
        Ok::<_, Infallible>(route(request, &shared.page, &wanted_seat).await)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(shared.limits.request_time)
        .max_buf_size(MAX_HEAD)
        .half_close(true)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    // A slow or mistaken client loses its connection, which concerns nobody else.
    timeout(shared.limits.answer_time, connection).await.ok()?.ok()?;
    let (ticket, upgrade) = wanted_seat.into_inner()?;
    Some((ticket, TokioIo::new(upgrade.await.ok()?)))
}

async fn route(
    request: Request<Incoming>,
    page: &Page,
    wanted_seat: &OnceLock<(Ticket, OnUpgrade)>,
) -> Answer {
    let path = request.uri().path();
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        text(StatusCode::METHOD_NOT_ALLOWED, "Only GET and HEAD are allowed.\n")
    } else if path == "/" {
        match page.html().await {
            Some(html) => last_answer(StatusCode::OK, "text/html; charset=utf-8", html),
            None => text(StatusCode::OK, NO_PAGE),
        }
    } else if path.starts_with("/room/") {
        upgrade(request, wanted_seat)
    } else {
        text(StatusCode::NOT_FOUND, "Not found. The games are at /.\n")
    }
}

fn upgrade(request: Request<Incoming>, wanted_seat: &OnceLock<(Ticket, OnUpgrade)>) -> Answer {
    let target = request.uri().path_and_query();
    let Some(ticket) = target.and_then(|target| Ticket::parse(target.as_str())) else {
        let help = "A room is at /room/CODE?seat=TOKEN. Each is 16 to 64 of a-z and 0-9.\n";
        return text(StatusCode::BAD_REQUEST, help);
    };
    let Ok(answer) = create_response_with_body(&request, Full::default) else {
        let help = "A room needs a WebSocket. A proxy must pass on Upgrade and Connection.\n";
        return text(StatusCode::BAD_REQUEST, help);
    };
    wanted_seat.get_or_init(|| (ticket, hyper::upgrade::on(request)));
    answer
}

fn text(status: StatusCode, body: &'static str) -> Answer {
    last_answer(status, "text/plain; charset=utf-8", body.into())
}

/// The page asks for nothing more, so the connection then closes and gives up its place.
fn last_answer(status: StatusCode, kind: &'static str, body: Bytes) -> Answer {
    let mut answer = Response::new(Full::new(body));
    *answer.status_mut() = status;
    for (name, value) in [
        (CONTENT_TYPE, kind),
        (CONNECTION, "close"),
        (ALLOW, "GET, HEAD"),
        (CACHE_CONTROL, "no-cache"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        answer.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    answer
}
