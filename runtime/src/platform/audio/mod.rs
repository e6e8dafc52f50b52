//! The audio device, for mono 16-bit samples.
//!
//! Every audio crate needs ALSA's development files to build on Linux, or compiles a whole audio
//! engine. So there we load the seven functions that we use.

#[cfg_attr(all(feature = "sound", target_os = "linux"), path = "alsa.rs")]
#[cfg_attr(all(feature = "sound", any(windows, target_os = "macos")), path = "cpal.rs")]
mod output;

pub use output::Output;

/// How much the device holds.
pub const LATENCY_MS: u32 = 40;
