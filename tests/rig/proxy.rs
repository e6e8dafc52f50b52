//! A bad network on loopback: a TCP proxy that delays all that passes, and can be cut.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// It stops when dropped.
pub struct Proxy {
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
}

struct State {
    /// Both ends of every connection since the last cut.
    streams: Vec<TcpStream>,
    refuses_until: Instant,
    accepted: usize,
    has_stopped: bool,
}

impl Proxy {
    /// The delay is for each way, so a round trip takes twice as long.
    pub fn start(server: SocketAddr, delay: Duration) -> Self {
        assert!(server.ip().is_loopback());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = State {
            streams: Vec::new(),
            refuses_until: Instant::now(),
            accepted: 0,
            has_stopped: false,
        };
        let state = Arc::new(Mutex::new(state));
        let proxy = Self { address: listener.local_addr().unwrap(), state: state.clone() };
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let mut state = state.lock().unwrap();
                if state.has_stopped {
                    break;
                }
                if Instant::now() >= state.refuses_until
                    && let Ok(streams) = connect(client, server, delay)
                {
                    state.streams.extend(streams);
                    state.accepted += 1;
                }
            }
        });
        proxy
    }

    /// The server's page, by way of the proxy.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Breaks every connection, losing what is on its way, and hangs up on new ones for so long.
    /// It returns at once. A later cut replaces the time, so one of zero mends the network.
    pub fn cut(&self, time: Duration) {
        let mut state = self.state.lock().unwrap();
        state.refuses_until = Instant::now() + time;
        for stream in state.streams.drain(..) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    /// How many connections it has let through.
    pub fn accepted(&self) -> usize {
        self.state.lock().unwrap().accepted
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.state.lock().unwrap().has_stopped = true;
        self.cut(Duration::ZERO);
        // This wakes the thread that accepts.
        let _ = TcpStream::connect(self.address);
    }
}

fn connect(client: TcpStream, server: SocketAddr, delay: Duration) -> io::Result<[TcpStream; 2]> {
    let server = TcpStream::connect(server)?;
    for (from, to) in [(&client, &server), (&server, &client)] {
        to.set_nodelay(true)?;
        carry(from.try_clone()?, to.try_clone()?, delay);
    }
    Ok([client, server])
}

/// One thread reads and another writes, so that delays overlap, as they do on a long wire.
fn carry(mut from: TcpStream, mut to: TcpStream, delay: Duration) {
    let (wire, arriving) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let _ = wire.send((Instant::now() + delay, buffer[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in arriving {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            if to.write_all(&bytes).is_err() {
                break;
            }
        }
        let _ = to.shutdown(Shutdown::Write);
    });
}
