//! The HTTP server behind `serve`. It has one page, in memory, and reads no file.

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{ALLOW, CACHE_CONTROL, CONTENT_TYPE, HeaderValue, X_CONTENT_TYPE_OPTIONS};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

/// The most bytes in a request's line and headers.
const MAX_HEAD: usize = 16 * 1024;

#[derive(Clone, Copy)]
pub struct Limits {
    /// At once. More wait their turn.
    pub connections: usize,
    /// For a request's line and headers to arrive.
    pub request_time: Duration,
    /// For the request and its answer.
    pub connection_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 512,
            request_time: Duration::from_secs(10),
            connection_time: Duration::from_secs(120),
        }
    }
}

/// Serves until the process ends.
pub fn serve(
    listener: std::net::TcpListener,
    page: String,
    limits: Limits,
) -> io::Result<Infallible> {
    listener.set_nonblocking(true)?;
    let page = Bytes::from(page);
    let places = Arc::new(Semaphore::new(limits.connections));
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        loop {
            let place = places.clone().acquire_owned().await.map_err(io::Error::other)?;
            let Ok((stream, _)) = listener.accept().await else {
                // A client that has left, or no file descriptor free: both pass.
                sleep(Duration::from_millis(50)).await;
                continue;
            };
            let page = page.clone();
            tokio::spawn(async move {
                converse(stream, page, limits).await;
                drop(place);
            });
        }
    })
}

/// Answers one request. The page asks for nothing more, so the connection then gives up its place.
async fn converse(stream: TcpStream, page: Bytes, limits: Limits) {
    let service =
        service_fn(|request| std::future::ready(Ok::<_, Infallible>(answer(&request, &page))));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits.request_time)
        .max_buf_size(MAX_HEAD)
        .keep_alive(false)
        .half_close(true)
        .serve_connection(TokioIo::new(stream), service);
    // A slow or mistaken client loses its connection, which concerns nobody else.
    let _ = timeout(limits.connection_time, connection).await;
}

fn answer(request: &Request<Incoming>, page: &Bytes) -> Response<Full<Bytes>> {
    const TEXT: &str = "text/plain; charset=utf-8";
    let (status, kind, body) = if ![Method::GET, Method::HEAD].contains(request.method()) {
        (StatusCode::METHOD_NOT_ALLOWED, TEXT, "Only GET and HEAD are allowed.\n".into())
    } else if request.uri().path() == "/" {
        (StatusCode::OK, "text/html; charset=utf-8", page.clone())
    } else {
        (StatusCode::NOT_FOUND, TEXT, "Not found. The games are at /.\n".into())
    };
    let mut response = Response::new(Full::new(body));
    *response.status_mut() = status;
    for (name, value) in [
        (CONTENT_TYPE, kind),
        (ALLOW, "GET, HEAD"),
        (CACHE_CONTROL, "no-cache"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{Read, Write};
    use std::net::{SocketAddr, TcpListener, TcpStream};

    const SOON: Duration = Duration::from_millis(200);
    const NEVER: Duration = Duration::from_secs(3600);
    const REQUEST: &str = "GET / HTTP/1.1\r\n\r\n";

    fn start(page: String, limits: Limits) -> SocketAddr {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        std::thread::spawn(move || serve(listener, page, limits));
        address
    }

    fn send(address: SocketAddr, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    #[test]
    fn a_client_that_never_finishes_its_request_gives_up_its_place() {
        let limits = Limits { connections: 1, request_time: SOON, connection_time: NEVER };
        let address = start("the page".into(), limits);
        let mut slow = send(address, "GET / HT");
        assert!(io::read_to_string(send(address, REQUEST)).unwrap().ends_with("the page"));
        // The second was answered only once the first had been closed.
        slow.set_nonblocking(true).unwrap();
        assert_eq!(slow.read(&mut [0]).unwrap(), 0);
    }

    #[test]
    fn a_client_that_never_reads_the_answer_gives_up_its_place() {
        let limits = Limits { connections: 1, request_time: NEVER, connection_time: 5 * SOON };
        // More than the system's buffers take.
        let length = 64 << 20;
        let address = start("x".repeat(length), limits);
        let slow = send(address, REQUEST);
        let next = io::read_to_string(send(address, "HEAD / HTTP/1.1\r\n\r\n")).unwrap();
        assert!(next.starts_with("HTTP/1.1 200"), "{next}");
        assert!(io::read_to_string(slow).unwrap().len() < length);
    }
}
