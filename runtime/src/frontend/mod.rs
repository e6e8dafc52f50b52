//! The front ends. Each is a short loop around a session.

pub mod headless;
