//! An author's project: writing one, building it, and noticing that its source has changed.

mod builder;
mod compiler;
mod diagnostics;
mod files;
mod folder;
pub mod manifest;
mod names;
pub mod sdk_copy;
pub mod starter;
mod watch;
mod workspace;

pub use builder::{Build, Builder, Recipe, Scratch};
pub use compiler::{Built, Profile};
pub use files::mentions;
pub use folder::{Language, Project};
pub use watch::Watch;
