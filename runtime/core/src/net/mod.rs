//! Playing over a network. Two consoles each open a [`socket`] to a [`relay`], which pairs them
//! and passes their bytes on.

pub mod relay;
pub mod socket;

pub use socket::{SocketEvent, SocketRequest};
