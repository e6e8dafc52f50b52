//! The server behind `serve`, and behind a console that hosts a game. It has one page, in memory,
//! and a relay that pairs WebSockets. It reads no file, runs no game and stores nothing.

mod address;
mod http;
mod limits;
mod outbox;
mod page;
mod rate;
mod rooms;
mod socket;
#[cfg(test)]
pub mod tests;

pub use address::{guest_url, local_url};
pub use limits::Limits;
pub use page::Page;
pub use socket::config as socket_config;

use outbox::Backlog;
use rooms::Rooms;
use std::convert::Infallible;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

/// Dropping it ends all its connections.
pub struct Server {
    shared: Arc<Shared>,
    connections: JoinSet<()>,
}

/// What all connections have in common.
struct Shared {
    page: Page,
    limits: Limits,
    rooms: Mutex<Rooms>,
    /// A permit for each WebSocket that may yet open.
    sockets: Semaphore,
    backlog: Backlog,
}

impl Shared {
    fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One thread is enough: the relay's work is nearly all in the system's calls.
pub fn runtime() -> io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

/// Serves until the process ends.
pub fn serve(
    listener: std::net::TcpListener,
    page: Page,
    limits: Limits,
) -> io::Result<Infallible> {
    listener.set_nonblocking(true)?;
    runtime()?.block_on(async {
        Server::new(page, limits).accept(TcpListener::from_std(listener)?).await
    })
}

impl Server {
    pub fn new(page: Page, limits: Limits) -> Self {
        let shared = Shared {
            page,
            limits,
            rooms: Mutex::new(Rooms::new(limits.rooms)),
            sockets: Semaphore::new(limits.sockets),
            backlog: Backlog::default(),
        };
        Self { shared: Arc::new(shared), connections: JoinSet::new() }
    }

    /// Takes connections until the future is dropped. Those that it has taken then go on.
    pub async fn accept(&mut self, listener: TcpListener) -> io::Result<Infallible> {
        let places = Arc::new(Semaphore::new(self.shared.limits.requests));
        loop {
            let place = places.clone().acquire_owned().await.map_err(io::Error::other)?;
            let Ok((stream, _)) = listener.accept().await else {
                // A client that has left, or no file descriptor free: both pass.
                sleep(Duration::from_millis(50)).await;
                continue;
            };
            // The set keeps each finished task until it is asked for it.
            while self.connections.try_join_next().is_some() {}
            self.connections.spawn(converse(stream, place, self.shared.clone()));
        }
    }

    /// Waits, for at most so long, until every WebSocket has closed.
    pub async fn finish(self, most: Duration) {
        let all = self.shared.limits.sockets as u32;
        let _ = timeout(most, self.shared.sockets.acquire_many(all)).await;
    }
}

/// A connection's whole life: one request, and then perhaps a WebSocket.
async fn converse(stream: TcpStream, place: OwnedSemaphorePermit, shared: Arc<Shared>) {
    // A press must not wait for more to send. If this fails, so will the first read.
    let _ = stream.set_nodelay(true);
    let Some((ticket, stream)) = http::answer(stream, &shared).await else { return };
    let socket = socket::open(stream).await;
    match shared.sockets.try_acquire() {
        Ok(_permit) => {
            // A game lasts long, and must not keep others from the page.
            drop(place);
            socket::relay(socket, ticket, &shared).await;
        }
        Err(_) => socket::refuse(socket, &shared).await,
    }
}
