//! The built libretro core, in a front end of our own and in RetroArch.
//!
//! At the start, A chooses the modern Tetris, in which Up drops a piece and scores.
#![cfg(unix)]

mod files;
mod playing;
mod retroarch;
mod rig;
mod states;
