//! The whole console with no operating system. It uses no file, process, thread or clock.
//!
//! It is for the hosts in this repository, and may change in any version.
#![forbid(unsafe_code)]
#![allow(missing_docs)]

pub mod cartridge;
pub mod display;
pub mod frame;
pub mod input;
pub mod settings;
pub mod sound;
