//! The browser's host: the core's `App` in a worker, behind the scripts in `page/`.
//!
//! The page sends [`messages`] and shows what comes back. It has no rule of its own: this crate and
//! the core have them all. Start reading at `host`.
#![allow(missing_docs)]

pub mod messages;
pub mod pads;
pub mod pointers;
pub mod screen;
pub mod socket;
pub mod store;

// These call the worker's script, and so exist only in a browser.
#[cfg(target_arch = "wasm32")]
mod engine;
#[cfg(target_arch = "wasm32")]
mod host;
#[cfg(target_arch = "wasm32")]
mod opening;
#[cfg(target_arch = "wasm32")]
mod outbox;
#[cfg(target_arch = "wasm32")]
mod shelf;
#[cfg(target_arch = "wasm32")]
mod worker;
