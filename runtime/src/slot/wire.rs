//! What the console and a cartridge's process say to each other: a length, then postcard.
//! Both ends are the same binary, so the format needs no version.

use brick_sdk::host::{Fault, Info, Input, MAX_SAVE, ScreenFields, Setup, Status, text};
use brick_sdk::{Screen, Sound, abi};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::io::{self, Read, Write};

const MAX_MESSAGE: usize = 2 * MAX_SAVE;
const MAX_FAULT: usize = 4096;

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Begin(Setup),
    Run(Vec<Input>),
    Save,
    Restore(Vec<u8>),
    /// As `Run`, but every tick is sent, whatever the game has said of being idle.
    RunAwake(Vec<Input>),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// The first message, unasked.
    Loaded(Box<Info>),
    /// A run is still going, with this score. More replies follow.
    Working(u32),
    /// Where a crash would come from now on, as in "in userInput(Left, false)".
    Calling(String),
    Report(Box<Report>),
    Saved(Result<Vec<u8>, String>),
    Fault(Fault),
}

/// Where a game stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub status: Status,
    /// The variant's number, which for a restored game may differ from the one it was saved with.
    pub variant: u32,
    #[serde(with = "ScreenFields")]
    pub screen: Screen,
    /// The ticks until something can happen with no input.
    pub due: Option<u32>,
    pub sounds: Vec<Sound>,
    /// How many of the inputs were played before the game ended.
    pub used: usize,
    /// The last few states entered, each after its time.
    pub trail: Vec<(u32, u32)>,
    /// A bit for each state entered so far.
    pub visited: u64,
}

impl Reply {
    pub fn or_fault(self) -> Result<Self, Fault> {
        match self {
            Self::Fault(fault) => Err(text::clean(text::cut(&fault, MAX_FAULT))),
            reply => Ok(reply),
        }
    }
}

impl Report {
    /// The child checks its cartridge, but that can scribble on the child, so check again.
    pub fn checked(mut self: Box<Self>, info: &Info) -> Result<Self, Fault> {
        let mut states = self.trail.iter().map(|&(_, state)| state).chain([self.status.state]);
        let makes_sense = states.all(|state| (state as usize) < info.states.len())
            && self.screen.cursor().is_none_or(|at| at.on_field())
            && info.variant(self.variant).is_some()
            && self.due != Some(0)
            && self.trail.len() + self.sounds.len() <= 64;
        if !makes_sense {
            return Err("sent a frame that makes no sense".into());
        }
        let caption = text::clean(text::cut(self.screen.caption(), abi::CAPTION_SIZE));
        self.screen.set_caption(caption);
        Ok(*self)
    }
}

pub fn send(to: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut bytes = Vec::with_capacity(512);
    bytes.extend([0; 4]);
    let mut bytes = postcard::to_extend(message, bytes).map_err(io::Error::other)?;
    let length = bytes.len() as u32 - 4;
    bytes[..4].copy_from_slice(&length.to_le_bytes());
    to.write_all(&bytes)
}

/// Nonsense is an error of the kind `InvalidData`.
pub fn receive<T: DeserializeOwned>(from: &mut impl Read) -> io::Result<T> {
    let mut length = [0; 4];
    from.read_exact(&mut length)?;
    let length = u32::from_le_bytes(length) as usize;
    if length > MAX_MESSAGE {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut bytes = vec![0; length];
    from.read_exact(&mut bytes)?;
    postcard::from_bytes(&bytes).map_err(|_| io::ErrorKind::InvalidData.into())
}
