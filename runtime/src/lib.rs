//! The brickconsole runtime.

mod check;
mod cli;
mod console;
mod display;
mod frame;
mod frontend;
mod messages;
mod platform;
mod project;
mod session;
mod slot;
mod store;
mod student;
mod tape;

#[doc(hidden)]
pub use cli::main;
