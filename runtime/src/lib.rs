//! The console as a library, for bots: load a [`Cartridge`], start a [`Game`], press its buttons
//! and read its picture. No clock, window or stored score is involved.
//!
//! ```no_run
//! use brickconsole::{Button, Cartridge};
//!
//! let (seed, variant, level) = (7, 1, 1);
//! let mut game = Cartridge::bundled("tetris")?.start(seed, variant, level)?;
//! let mut ahead = game.try_clone()?;
//! ahead.tap(Button::Down)?;
//! game.wait(60)?;
//! println!("{}", ahead.screen()?.rows().join("\n"));
//! # Ok::<(), brickconsole::Error>(())
//! ```
//!
//! `examples/tetris_bot.rs` clears 10,000 rows this way.

mod backends;
mod bot;
mod cartridges;
mod check;
mod cli;
mod export;
mod frontend;
#[cfg(fuzzing)]
pub mod fuzzing;
mod gamepads;
mod messages;
mod platform;
mod project;
mod server;
mod speaker;
mod store;
mod students;

pub use bot::{Cartridge, Error, Game};
pub use brick_sdk::{Button, Cell, Direction, Ending, Grid, Look, Point, Screen, Tint};
pub use brick_sdk::{HEIGHT, SECOND, WIDTH};

// For the binary and the `brickgame` library alone. They may change in any version.
#[doc(hidden)]
pub use cli::main;
#[doc(hidden)]
pub use frontend::embedded::{Embedded, EmbeddedFrame};

// For the benchmarks, and no more lasting.
#[doc(hidden)]
pub use backends::{child::COMMAND as CHILD_COMMAND, load_backend};
