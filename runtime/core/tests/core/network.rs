//! Two consoles, and between them a relay and wires that are slow, uneven and apt to break.

use crate::host::Host;
use brick_core::net::link::Link;
use brick_core::net::relay::{MAX_MESSAGE, Notice};
use brick_core::net::{SocketEvent, SocketRequest};
use brick_core::settings::Settings;
use brick_core::{Effect, Event, Role};
use brick_sdk::{Generator, Random};
use std::collections::VecDeque;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

/// One console's socket.
#[derive(Default)]
struct Wire {
    is_open: bool,
    /// What is on its way to the console, each after the tick at which it arrives.
    incoming: VecDeque<(u32, SocketEvent)>,
    /// Nothing arrives until this tick.
    stalled_until: u32,
    /// No socket opens until this tick.
    broken_until: u32,
}

pub struct Network {
    pub consoles: [Host; 2],
    wires: [Wire; 2],
    /// One way, in ticks.
    pub delay: u32,
    pub jitter: u32,
    pub dice: Generator,
    pub now: u32,
    pub link: Option<Link>,
    /// How many binary messages each has sent.
    pub sent: [u32; 2],
}

impl Network {
    /// The host has chosen a game with these steps, and waits in its lobby.
    pub fn hosting(setup: &str, guests_shelf: [&str; 2], seed: u64) -> Self {
        let console = |shelf, key| {
            let mut host = Host::with(Role::Play, shelf, Settings::default(), Vec::new());
            host.app.allow_online([key; 16]);
            host.app.start_recording();
            host
        };
        let mut network = Self {
            consoles: [console(["tug", "counter"], 1), console(guests_shelf, 2)],
            wires: Default::default(),
            delay: 4,
            jitter: 0,
            dice: Generator::new(seed),
            now: 0,
            link: None,
            sent: [0; 2],
        };
        network.consoles[HOST].play(setup);
        network.consoles[HOST].app.host(None);
        while network.link.is_none() {
            network.tick();
        }
        network
    }

    /// The guest has joined, and the countdown is over.
    pub fn playing(setup: &str) -> Self {
        let mut network = Self::hosting(setup, ["counter", "tug"], 1);
        network.join();
        network.wait(120);
        network
    }

    pub fn join(&mut self) {
        self.consoles[GUEST].app.join(self.link.clone().unwrap());
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick();
        }
    }

    pub fn tick(&mut self) {
        self.pass(1);
    }

    /// So many ticks pass at once, as on a busy machine.
    pub fn pass(&mut self, ticks: u32) {
        self.now += ticks;
        for side in [HOST, GUEST] {
            self.consoles[side].app.advance(ticks);
            let wire = &mut self.wires[side];
            let is_stalled = self.now < wire.stalled_until;
            while !is_stalled && wire.incoming.front().is_some_and(|(at, _)| *at <= self.now) {
                let (_, event) = wire.incoming.pop_front().unwrap();
                self.consoles[side].app.input(Event::Net(event));
            }
            self.serve(side);
        }
    }

    fn serve(&mut self, side: usize) {
        self.consoles[side].serve();
        let is_ours = |effect: &mut Effect| matches!(effect, Effect::Net(_) | Effect::Invite(_));
        let effects: Vec<Effect> = self.consoles[side].effects.extract_if(.., is_ours).collect();
        for effect in effects {
            match effect {
                Effect::Invite(link) => self.link = Some(Link::parse(&link).unwrap()),
                Effect::Net(request) => self.request(side, request),
                _ => {}
            }
        }
    }

    fn request(&mut self, side: usize, request: SocketRequest) {
        let other = 1 - side;
        match request {
            SocketRequest::Listen => {
                self.deliver(side, SocketEvent::Listening { url: "http://192.0.2.1:8420/".into() });
            }
            SocketRequest::StopListening => {}
            SocketRequest::Connect { .. } => {
                self.wires[side].incoming.clear();
                self.wires[side].is_open = self.now >= self.wires[side].broken_until;
                if !self.wires[side].is_open {
                    return self.deliver(side, closed());
                }
                self.deliver(side, SocketEvent::Opened);
                if self.wires[other].is_open {
                    self.notify(side, Notice::Paired);
                    self.notify(other, Notice::Paired);
                }
            }
            SocketRequest::Send(bytes) => {
                assert!(bytes.len() <= MAX_MESSAGE);
                self.sent[side] += 1;
                if self.wires.iter().all(|wire| wire.is_open) {
                    self.deliver(other, SocketEvent::Binary(bytes));
                }
            }
            SocketRequest::Leave => {
                self.wires[side] = Wire::default();
                self.notify(other, Notice::Left);
            }
        }
    }

    fn notify(&mut self, side: usize, notice: Notice) {
        if self.wires[side].is_open {
            self.deliver(side, SocketEvent::Text(notice.text().into()));
        }
    }

    pub fn deliver(&mut self, side: usize, event: SocketEvent) {
        let at = self.now + self.delay + self.dice.below(self.jitter + 1);
        self.wires[side].incoming.push_back((at, event));
    }

    /// Nothing reaches a console for a while, and then all does.
    pub fn stall(&mut self, side: usize, ticks: u32) {
        self.wires[side].stalled_until = self.now + ticks;
    }

    /// A console's socket breaks, with all that is on its way to it. It may be `told` so.
    pub fn cut(&mut self, side: usize, ticks: u32, told: bool) {
        self.wires[side] = Wire { broken_until: self.now + ticks, ..Wire::default() };
        if told {
            self.deliver(side, closed());
        }
        self.notify(1 - side, Notice::Alone);
    }
}

fn closed() -> SocketEvent {
    SocketEvent::Closed { code: None, reason: "the connection was reset".into() }
}
