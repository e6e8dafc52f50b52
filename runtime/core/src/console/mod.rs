//! The console proper: its menu, its modes and what each button does in them.
//!
//! This is what a tape drives, so what it does with each step must never change.

mod card;
mod curtain;
mod demo;
mod filing;
mod game;
mod history;
mod menu;
mod modes;
mod recording;

pub use modes::{Console, ConsoleSnapshot};
