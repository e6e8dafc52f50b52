//! The brickconsole runtime.

mod check;
mod cli;
mod console;
mod display;
mod frame;
mod frontend;
mod input;
mod messages;
mod platform;
mod playback;
mod project;
mod session;
mod settings;
mod slot;
mod sound;
mod store;
mod student;
mod tape;

#[doc(hidden)]
pub use cli::main;
#[doc(hidden)]
pub use frontend::embedded::{Embedded, View};
