//! The delay that one `serve` adds while it holds many rooms.

use crate::bench::{Bench, Process, spread};
use anyhow::{Context, Result, bail, ensure};
use rustix::event::Timespec;
use rustix::event::epoll::{self, EventData, EventFlags};
use std::io::{BufRead, BufReader, ErrorKind};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;
use std::time::{Duration, Instant};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Error, Message, WebSocket};

const ROOMS: usize = 200;
const MESSAGES_A_SECOND: usize = 60;
const SECONDS: usize = 20;
/// More than a tick's input takes.
const MESSAGE_SIZE: usize = 64;

type Socket = WebSocket<TcpStream>;

pub fn measure(bench: &Bench) -> Result<()> {
    println!("  {ROOMS} rooms, {MESSAGES_A_SECOND} messages a second each way, for {SECONDS} s");
    println!("  with no server between: {}", spread(exchange(direct_pairs()?)?));

    let mut serve = bench.command("serve --listen 127.0.0.1:0");
    let mut server = Process(serve.stdout(Stdio::piped()).spawn()?);
    let mut url = String::new();
    BufReader::new(server.0.stdout.take().context("no output")?).read_line(&mut url)?;
    let sockets = relayed_pairs(url.trim_start_matches("http://").trim_end_matches(['/', '\n']))?;
    let before = server.time();
    println!("  through serve: {}", spread(exchange(sockets)?));
    let share = (server.time() - before).as_secs_f64() / SECONDS as f64;
    println!("  serve takes {:.0} % of a core, and {:.1} MB", share * 100.0, server.memory());
    Ok(())
}

/// The default clears 128 KiB for every read, which would be most of what is measured.
fn config() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(1024))
}

fn direct_pairs() -> Result<Vec<Socket>> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let mut sockets = Vec::new();
    for _ in 0..ROOMS {
        let near = TcpStream::connect(listener.local_addr()?)?;
        sockets.push(Socket::from_raw_socket(near, Role::Client, config()));
        sockets.push(Socket::from_raw_socket(listener.accept()?.0, Role::Server, config()));
    }
    Ok(sockets)
}

fn relayed_pairs(address: &str) -> Result<Vec<Socket>> {
    let mut sockets = Vec::new();
    for room in 0..ROOMS {
        for seat in ["0000000000000001&host", "0000000000000002"] {
            let url = format!("ws://{address}/room/{room:016}?seat={seat}");
            let stream = TcpStream::connect(address)?;
            sockets.push(tungstenite::client::client_with_config(url, stream, config())?.0);
        }
    }
    for socket in &mut sockets {
        ensure!(socket.read()? == Message::text("paired"));
    }
    Ok(sockets)
}

/// The sockets send in turn, evenly over each tick. Returns the time that each message took.
fn exchange(mut sockets: Vec<Socket>) -> Result<Vec<Duration>> {
    let poller = epoll::create(epoll::CreateFlags::CLOEXEC)?;
    for (place, socket) in sockets.iter().enumerate() {
        socket.get_ref().set_nodelay(true)?;
        socket.get_ref().set_nonblocking(true)?;
        epoll::add(&poller, socket.get_ref(), EventData::new_u64(place as u64), EventFlags::IN)?;
    }
    let count = sockets.len();
    let total = count * MESSAGES_A_SECOND * SECONDS;
    let gap = Duration::from_secs(1) / (count * MESSAGES_A_SECOND) as u32;
    let mut delays = Vec::with_capacity(total);
    let mut ready = Vec::with_capacity(count);
    let mut sent = 0;
    let began = Instant::now();
    while delays.len() < total {
        ensure!(began.elapsed().as_secs() < 3 * SECONDS as u64, "messages were lost");
        while sent < total && gap * sent as u32 <= began.elapsed() {
            let mut message = vec![0; MESSAGE_SIZE];
            message[..8].copy_from_slice(&(began.elapsed().as_nanos() as u64).to_le_bytes());
            sockets[sent % count].send(Message::binary(message))?;
            sent += 1;
        }
        let wait = Timespec::try_from(Duration::from_millis(1))?;
        epoll::wait(&poller, rustix::buffer::spare_capacity(&mut ready), Some(&wait))?;
        for event in ready.drain(..) {
            let socket = &mut sockets[event.data.u64() as usize];
            while let Some(sent_at) = receive(socket)? {
                delays.push(began.elapsed() - sent_at);
            }
        }
    }
    Ok(delays)
}

/// The time in the next message, if one has come.
fn receive(socket: &mut Socket) -> Result<Option<Duration>> {
    loop {
        match socket.read() {
            Ok(Message::Binary(bytes)) => {
                return Ok(Some(Duration::from_nanos(u64::from_le_bytes(bytes[..8].try_into()?))));
            }
            Ok(Message::Ping(_)) => {}
            Ok(other) => bail!("the server said {other:?}"),
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return Ok(None),
            Err(error) => return Err(error.into()),
        }
    }
}
