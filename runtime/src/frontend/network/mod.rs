//! Carries out an app's [`SocketRequest`]s, on a thread that starts with the first of them.
//!
//! The events of a socket wait in a queue of its own, and the mailbox gets only an [`Event::Wake`]
//! for each. So they are bounded, and abandoning a socket takes back all that it has reported.

mod client;
mod hosting;
#[cfg(test)]
mod tests;

pub use hosting::Hosting;

use crate::server;
use brick_core::Event;
use brick_core::net::socket::CONNECT_TIME;
use brick_core::net::{SocketEvent, SocketRequest};
use client::Outgoing;
use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;
use tokio::runtime::Handle;
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::task::AbortHandle;

/// How long a goodbye may take, and so the longest that it keeps the program from ending.
const GOODBYE_TIME: Duration = Duration::from_secs(2);

/// The events that may wait for the app. With more, the socket is not read.
const MAX_INCOMING: usize = 256;

/// The messages that may wait to be sent, which is more than gather in the longest stall.
const MAX_OUTGOING: usize = 2048;

pub struct Network {
    pub hosting: Hosting,
    /// How long a socket may take to open.
    connect_time: Duration,
    mailbox: std::sync::mpsc::Sender<Event>,
    thread: Option<Thread>,
    socket: Option<Socket>,
    server: Option<OwnServer>,
    /// Held by the server that listens, so that the next can have the same port.
    port: Arc<Mutex<()>>,
}

struct Thread {
    runtime: Handle,
    /// Each task has a copy. Nothing is sent: `ended` closes when the last copy is dropped.
    working: std::sync::mpsc::Sender<Infallible>,
    ended: std::sync::mpsc::Receiver<Infallible>,
    /// Dropping it ends the thread.
    _stop: oneshot::Sender<Infallible>,
}

struct Socket {
    task: AbortHandle,
    outgoing: mpsc::Sender<Outgoing>,
    events: mpsc::Receiver<SocketEvent>,
    /// As far as the app knows.
    is_open: bool,
}

struct OwnServer {
    events: mpsc::Receiver<SocketEvent>,
    /// Once it listens.
    url: Option<String>,
    /// Dropping it stops the server.
    _stop: oneshot::Sender<Infallible>,
}

/// How a task reports to the app.
struct Reporter {
    events: mpsc::Sender<SocketEvent>,
    mailbox: std::sync::mpsc::Sender<Event>,
}

impl Reporter {
    /// It waits while the queue is full, and does nothing once the app has lost interest.
    async fn report(&self, event: SocketEvent) {
        if self.events.send(event).await.is_ok() {
            let _ = self.mailbox.send(Event::Wake);
        }
    }
}

impl Thread {
    fn start() -> io::Result<Self> {
        let runtime = server::runtime()?;
        let handle = runtime.handle().clone();
        let (stop, stopped) = oneshot::channel();
        std::thread::Builder::new()
            .name("network".into())
            .spawn(move || runtime.block_on(stopped))?;
        let (working, ended) = std::sync::mpsc::channel();
        Ok(Self { runtime: handle, working, ended, _stop: stop })
    }
}

impl Network {
    pub fn new(mailbox: std::sync::mpsc::Sender<Event>) -> Self {
        Self {
            hosting: Hosting::default(),
            connect_time: CONNECT_TIME,
            mailbox,
            thread: None,
            socket: None,
            server: None,
            port: Arc::default(),
        }
    }

    /// It never waits. Returns the answer, if there is one at once.
    pub fn serve(&mut self, request: SocketRequest) -> Option<SocketEvent> {
        match request {
            SocketRequest::Listen => return self.listen(),
            SocketRequest::Connect { url } => return self.connect(url),
            SocketRequest::Send(bytes) => return self.send(bytes),
            SocketRequest::StopListening => self.server = None,
            SocketRequest::Leave => self.leave(),
        }
        None
    }

    /// Call it once for each [`Event::Wake`], just before the app is given the event.
    pub fn next_event(&mut self) -> Option<SocketEvent> {
        if let Some(server) = &mut self.server
            && let Ok(event) = server.events.try_recv()
        {
            match &event {
                SocketEvent::Listening { url } => server.url = Some(url.clone()),
                _ => self.server = None,
            }
            return Some(event);
        }
        let socket = self.socket.as_mut()?;
        let event = socket.events.try_recv().ok()?;
        match event {
            SocketEvent::Opened => socket.is_open = true,
            SocketEvent::Closed { .. } => self.socket = None,
            _ => {}
        }
        Some(event)
    }

    /// Waits for the goodbyes that are under way.
    pub fn finish(&mut self) {
        self.abandon();
        self.server = None;
        if let Some(Thread { working, ended, _stop, .. }) = self.thread.take() {
            drop(working);
            let _ = ended.recv_timeout(GOODBYE_TIME);
        }
    }

    fn listen(&mut self) -> Option<SocketEvent> {
        if let Some(server) = &self.server {
            // If it has not answered yet, that answer serves both requests.
            return server.url.clone().map(|url| SocketEvent::Listening { url });
        }
        let (reporter, events) = self.reporter();
        let (stop, stopped) = oneshot::channel();
        let task = hosting::run(self.hosting.clone(), self.port.clone(), reporter, stopped);
        if let Err(error) = self.spawn(task) {
            return Some(SocketEvent::CantListen(format!("Can't start a server: {error}.")));
        }
        self.server = Some(OwnServer { events, url: None, _stop: stop });
        None
    }

    fn connect(&mut self, url: String) -> Option<SocketEvent> {
        self.abandon();
        let (reporter, events) = self.reporter();
        let (outgoing, waiting) = mpsc::channel(MAX_OUTGOING);
        match self.spawn(client::run(url, self.connect_time, waiting, reporter)) {
            Ok(task) => self.socket = Some(Socket { task, outgoing, events, is_open: false }),
            Err(error) => return Some(client::failure(error.kind().to_string())),
        }
        None
    }

    fn send(&mut self, bytes: Vec<u8>) -> Option<SocketEvent> {
        let socket = self.socket.as_ref().filter(|socket| socket.is_open)?;
        // The last place is for `Leave`.
        if socket.outgoing.capacity() <= 1 {
            self.abandon();
            return Some(client::failure("the connection is too slow"));
        }
        // It fails only if `Closed` is on its way.
        let _ = socket.outgoing.try_send(Outgoing::Message(bytes));
        None
    }

    fn leave(&mut self) {
        if let Some(socket) = self.socket.take() {
            let _ = socket.outgoing.try_send(Outgoing::Leave);
        }
    }

    fn abandon(&mut self) {
        if let Some(socket) = self.socket.take() {
            socket.task.abort();
        }
    }

    fn reporter(&self) -> (Reporter, mpsc::Receiver<SocketEvent>) {
        let (events, queue) = mpsc::channel(MAX_INCOMING);
        (Reporter { events, mailbox: self.mailbox.clone() }, queue)
    }

    fn spawn(
        &mut self,
        task: impl Future<Output = ()> + Send + 'static,
    ) -> io::Result<AbortHandle> {
        let thread = match &self.thread {
            Some(thread) => thread,
            None => self.thread.insert(Thread::start()?),
        };
        let working = thread.working.clone();
        let task = thread.runtime.spawn(async move {
            task.await;
            drop(working);
        });
        Ok(task.abort_handle())
    }
}
