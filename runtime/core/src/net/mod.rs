//! Playing over a network. Two consoles each open a [`socket`] to a [`relay`], which pairs them
//! and passes their bytes on. A [`connection`] makes a reliable stream of [`message`]s of that.
//! The [`exchange`] orders the players' inputs, and a [`prediction`] hides their delay.

pub mod connection;
pub mod exchange;
pub mod link;
pub mod message;
pub mod prediction;
pub mod relay;
pub mod socket;

pub use socket::{SocketEvent, SocketRequest};
