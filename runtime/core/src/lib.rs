//! The whole console with no operating system. It uses no file, process, thread or clock.
//!
//! A host gives an [`App`] its [`Event`]s and the passing of time. It shows the app's view, and
//! carries out its [`Effect`]s. Start reading at [`App`].
//!
//! This crate is for the hosts in this repository, and may change in any version.
#![forbid(unsafe_code)]
#![allow(missing_docs)]

mod app;
pub mod cartridge;
mod clock;
mod console;
pub mod display;
mod effect;
mod event;
pub mod frame;
pub mod input;
mod map;
pub mod net;
pub mod settings;
pub mod sound;
pub mod storage;
pub mod tape;
pub mod text;

pub use app::{App, AppState, Config, Film, GifExport, PlayedGame, Role, Screen, Snapshot};
pub use clock::Clock;
pub use effect::{Clip, Effect, FaultReport};
pub use event::{BuildEvent, Event};
pub use map::Map;
