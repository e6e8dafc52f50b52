//! What two consoles tell each other, as postcard. Nothing in it is trusted: [`Packet::decode`]
//! holds each part to its limit, and whoever takes a message checks that it comes in its turn.

use super::relay::MAX_MESSAGE;
use crate::cartridge::portable::MAX_FILE;
use brick_sdk::Button;
use brick_sdk::host::{Input, Setup, is_name, tape};
use serde::{Deserialize, Serialize};

/// Consoles play each other only if this is the same. Raise it with any change in this file, but
/// keep the start of [`Packet::Hello`], by which an older console knows to say so.
pub const PROTOCOL: u32 = 1;
/// The most bytes of a cartridge in one message.
pub const CHUNK: usize = 16 * 1024;
/// The most inputs of one player in one tick.
pub const MAX_INPUTS: usize = 64;
const MAX_VERSION: usize = 32;

/// One WebSocket message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Packet {
    /// Each sends it whenever the relay has paired them.
    Hello {
        protocol: u32,
        /// The console's own, for the player to read.
        version: String,
        /// The sender's. A new one means a new player.
        id: u32,
        /// Of the player whose messages `received` counts.
        peer: Option<u32>,
        received: u32,
    },
    /// With no messages, it only shows that the sender is there.
    Data {
        /// The id of the player for whom it is meant.
        to: u32,
        received: u32,
        /// The number of the first message, from 0.
        first: u32,
        messages: Vec<Message>,
    },
}

/// A message arrives once and in order, whatever becomes of the sockets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    /// The number of the game that it is about. Each offer has the next.
    pub round: u32,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Body {
    /// From the host. The answer is one of the next three.
    Offer(Offer),
    /// The guest has begun the game, and so the host does.
    Ready,
    /// The guest asks for the `.wasm` file.
    Want,
    /// The guest can't play the game.
    Decline,
    Chunk(Vec<u8>),
    /// The sender's inputs for its next few ticks, and how far it is ahead of what it has heard.
    Inputs {
        ticks: Vec<Vec<Input>>,
        lead: i32,
    },
    Check(Check),
    /// How often the game has been paused or resumed. It is paused while that is odd.
    Pause(u32),
    /// The sender wants a rematch.
    Again,
    /// The sender has left the game, and its tape has at most so many ticks.
    Stop {
        ticks: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// Of the cartridge, on the host's shelf. It is never a path.
    pub name: String,
    /// A checksum of its description.
    pub fingerprint: u32,
    /// The setup, as the first lines of a tape.
    pub header: String,
    /// Of its `.wasm` file. Zero if the host has none.
    pub size: u32,
    /// The CRC-32 of that file.
    pub checksum: u32,
}

impl Offer {
    /// `None` if the header is not a tape's.
    pub fn setup(&self) -> Option<Setup> {
        let mut setup = Setup::default();
        for step in tape::parse(&self.header).ok()? {
            step.configure(&mut setup);
        }
        Some(setup)
    }
}

/// Where a game stands. Both consoles must find the same, every two seconds and at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub tick: u32,
    pub score: u32,
    pub digest: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub enum BadPacket {
    /// It is from a console of this version, which has another protocol.
    Version(String),
    Nonsense,
}

impl Packet {
    pub fn encode(&self) -> Vec<u8> {
        // Numbers, texts and lists always serialise.
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, BadPacket> {
        if let Ok(((0, protocol, version), _)) =
            postcard::take_from_bytes::<(u32, u32, &str)>(bytes)
            && protocol != PROTOCOL
        {
            let is_plain =
                |letter: &char| letter.is_ascii_alphanumeric() || ".-+".contains(*letter);
            let version = version.chars().filter(is_plain).take(MAX_VERSION).collect();
            return Err(BadPacket::Version(version));
        }
        let packet = (bytes.len() <= MAX_MESSAGE).then(|| postcard::from_bytes(bytes).ok());
        packet.flatten().filter(Self::is_in_bounds).ok_or(BadPacket::Nonsense)
    }

    fn is_in_bounds(&self) -> bool {
        let Self::Data { messages, .. } = self else { return true };
        messages.iter().all(|message| match &message.body {
            Body::Offer(offer) => is_name(&offer.name) && offer.size as usize <= MAX_FILE,
            Body::Chunk(bytes) => (1..=CHUNK).contains(&bytes.len()),
            Body::Inputs { ticks, .. } => ticks.iter().all(|inputs| {
                inputs.len() <= MAX_INPUTS && inputs.iter().copied().all(is_for_play)
            }),
            _ => true,
        })
    }
}

/// Whether a player may do this in a game over a network. The console's own buttons, the passing
/// of time and the other player's inputs are not theirs to give.
pub fn is_for_play(input: Input) -> bool {
    match input {
        Input::Press(button) | Input::Release(button) => {
            !matches!(button, Button::Start | Button::Pause | Button::Terminate)
        }
        Input::PointAt(at) => at.on_field(),
        Input::Wait(_) | Input::Player(_) => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use brick_sdk::Point;

    fn decoded(body: Body) -> Result<Packet, BadPacket> {
        let messages = vec![Message { round: 1, body }];
        Packet::decode(&Packet::Data { to: 1, received: 0, first: 0, messages }.encode())
    }

    fn offer(name: &str, size: usize) -> Body {
        let (name, header) = (name.into(), String::new());
        Body::Offer(Offer { name, fingerprint: 0, header, size: size as u32, checksum: 0 })
    }

    fn inputs(inputs: Vec<Input>) -> Body {
        Body::Inputs { ticks: vec![inputs], lead: 0 }
    }

    #[test]
    fn each_part_is_taken_up_to_its_limit_and_no_further() {
        let left = Input::Press(Button::Left);
        for good in [offer("pong", MAX_FILE), Body::Chunk(vec![0; CHUNK]), inputs(vec![left; 64])] {
            assert!(decoded(good).is_ok());
        }
        for bad in [
            offer("pong", MAX_FILE + 1),
            offer("/tmp/libpong.so", 0),
            offer("../pong", 0),
            Body::Chunk(vec![0; CHUNK + 1]),
            Body::Chunk(Vec::new()),
            inputs(vec![left; 65]),
            inputs(vec![Input::Wait(1)]),
            inputs(vec![Input::Player(1)]),
            inputs(vec![Input::Press(Button::Terminate)]),
            inputs(vec![Input::PointAt(Point::new(10, 0))]),
        ] {
            assert_eq!(decoded(bad), Err(BadPacket::Nonsense));
        }
    }

    #[test]
    fn another_protocol_is_known_by_the_start_of_its_hello() {
        let hello = postcard::to_allocvec(&(0u32, PROTOCOL + 1, "9.1\x1b[2J", [7u8; 20])).unwrap();
        assert_eq!(Packet::decode(&hello), Err(BadPacket::Version("9.12J".into())));
    }
}
