//! The console's side of the interface: what runs a cartridge, in the console and in the test kit
//! alike. It is not for games, and may change in any version.
#![allow(missing_docs)]

mod buttons;
mod description;
mod held;
mod info;
mod instance;
mod machine;
mod monkey;
mod native;
pub mod notation;
mod picture;
mod recorder;
pub mod screen;
mod services;
mod setup;
pub mod tape;
pub mod text;

pub use crate::cell::row_text;
pub use crate::screen::ScreenFields;
pub use buttons::RepeatRate;
pub use description::{AddressSpace, read_description};
pub use held::{HeldButtons, owner};
pub use info::{Info, MAX_LEVELS, OptionInfo, StateInfo, VariantInfo, is_name};
pub use instance::{Instance, MAX_SAVE, Module, StepContext};
pub use machine::{Machine, Status};
pub use monkey::Monkey;
pub use native::Loaded;
pub use picture::{picture, side_by_side};
pub use recorder::Recorder;
pub use screen::clean_panel;
pub use services::{MAX_MEMORY, Services};
pub use setup::{Input, Setup};

use crate::Generator;

/// What a cartridge did wrong, as the end of a sentence that begins with its name.
pub type Fault = String;

/// The seed of the game that follows one with this seed.
pub fn next_seed(seed: u64) -> u64 {
    // Inverted, so that it is unrelated to the game's own numbers. JSON holds only 53 bits exactly.
    Generator::new(!seed).next() >> 11
}
