//! An author's project: writing one, building it, and noticing that its source has changed.

mod builder;
mod compiler;
mod diagnostics;
mod files;
mod folder;
pub mod manifest;
mod names;
mod portable;
pub mod sdk_copy;
pub mod starter;
mod watch;
mod workspace;

pub use builder::{Build, Builder, Recipe, Scratch};
pub use compiler::{Built, Profile};
pub use files::mentions;
pub use folder::{Language, Project};
pub use portable::INSTALL_TARGET;
pub use watch::Watch;
