//! The libretro host: the console as a core for RetroArch and other front ends.
//!
//! `exports` has the functions of `libretro.h`, and `front_end` the calls back. They are all the
//! unsafe code. `session` is the loop around the core's `App`; start reading there.

mod abi;
mod exports;
mod front_end;
mod game;
mod pads;
mod session;
mod shelf;
mod state;
mod store;
