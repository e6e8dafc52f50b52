//! What the console and a cartridge's process say to each other: a length, then postcard.
//! Both ends are the same binary, so the format needs no version.

use brick_core::cartridge::Reply;
use brick_sdk::host::{Fault, Info, MAX_SAVE, text};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::io::{self, Read, Write};
use std::process::Child;

const MAX_MESSAGE: usize = 2 * MAX_SAVE;
const MAX_FAULT: usize = 4096;

/// What a cartridge's process sends.
#[derive(Debug, Serialize, Deserialize)]
pub enum Message {
    /// The first message, unasked.
    Loaded(Box<Info>),
    /// A run is still going, with this score. More messages follow.
    Working(u32),
    /// Where a crash would come from now on, as in "in userInput(Left, false)".
    Calling(String),
    Reply(Reply),
    Fault(Fault),
}

impl Message {
    pub fn or_fault(self) -> Result<Self, Fault> {
        match self {
            Self::Fault(fault) => Err(text::clean(text::cut(&fault, MAX_FAULT))),
            message => Ok(message),
        }
    }
}

pub fn send(to: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    // Room for the length comes first, so that the message goes out in one write.
    let mut bytes = Vec::with_capacity(512);
    bytes.extend([0; 4]);
    let mut bytes = postcard::to_extend(message, bytes).map_err(io::Error::other)?;
    let length = bytes.len() as u32 - 4;
    bytes[..4].copy_from_slice(&length.to_le_bytes());
    to.write_all(&bytes)
}

/// A child that can't be written to is dead, and the next read tells how it died.
pub fn send_to_child(child: &mut Child, message: &impl Serialize) {
    if let Some(pipe) = &mut child.stdin {
        let _ = send(pipe, message);
    }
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
