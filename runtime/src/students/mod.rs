//! Students' libraries, which have the BrickGame course's `userInput` and `updateCurrentState`.
//!
//! [`building`] makes a library from a student's sources. [`detect`] plays it in throwaway processes
//! to learn its [`quirks`], and [`run`] turns it into a cartridge. [`Students`] plugs all that
//! into a loader, so that the rest of the console can't tell it from any other cartridge.

mod binary;
mod building;
mod conformance;
mod detect;
mod launch;
mod plugin;
mod quirks;
mod run;
mod symbols;
#[cfg_attr(glibc, path = "system/glibc.rs")]
#[cfg_attr(not(glibc), path = "system/other.rs")]
mod system;

pub use building::Sources;
pub use conformance::check;
pub use plugin::{Students, backtrace_advice, serve};
pub use symbols::is_library;
