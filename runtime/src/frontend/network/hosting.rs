//! The server that a console starts for itself.

use super::{GOODBYE_TIME, Reporter};
use crate::server::{Limits, Page, Server, guest_url};
use brick_core::net::SocketEvent;
use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use tokio::net::TcpListener;
use tokio::sync::{Mutex, oneshot};

/// How to host a game. Nothing comes of it until the app asks to listen.
#[derive(Clone)]
pub struct Hosting {
    pub address: SocketAddr,
    /// Builds the page for a guest's browser, if there can be one. It may take its time.
    pub page: Arc<dyn Fn() -> Option<String> + Send + Sync>,
}

impl Default for Hosting {
    /// On every interface, at a free port.
    fn default() -> Self {
        Self { address: (Ipv4Addr::UNSPECIFIED, 0).into(), page: Arc::new(|| None) }
    }
}

pub(super) async fn run(
    Hosting { address, page }: Hosting,
    port: Arc<Mutex<()>>,
    reporter: Reporter,
    stopped: oneshot::Receiver<Infallible>,
) {
    let turn = port.lock().await;
    let (listener, url) = match bind(address).await {
        Ok(bound) => bound,
        Err(error) => {
            let why = format!("Can't listen on {address}: {}.", error.kind());
            return reporter.report(SocketEvent::CantListen(why)).await;
        }
    };
    reporter.report(SocketEvent::Listening { url }).await;
    let mut server = Server::new(Page::building(move || page()), Limits::default());
    tokio::select! {
        _ = server.accept(listener) => {}
        _ = stopped => {}
    }
    drop(turn);
    // The host's goodbye has yet to pass through to the guest.
    server.finish(GOODBYE_TIME).await;
}

async fn bind(address: SocketAddr) -> io::Result<(TcpListener, String)> {
    let listener = TcpListener::bind(address).await?;
    let url = guest_url(listener.local_addr()?);
    Ok((listener, url))
}
