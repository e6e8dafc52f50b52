//! What the player can choose.

use crate::input::Bindings;
use crate::input::pad::PadLayout;
use brick_sdk::SECOND;
use brick_sdk::host::RepeatRate;
use std::collections::BTreeMap;

/// Of `settings.toml`.
pub const VERSION: i64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Classic,
    /// One colour, as the handheld's LCD has.
    Mono,
    Backlit,
    Contrast,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Mono, Self::Backlit, Self::Contrast];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Mono => "mono",
            Self::Backlit => "backlit",
            Self::Contrast => "contrast",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// Whether cells take a moment to go off.
    pub fade: bool,
    /// The view has no shell.
    pub field_only: bool,
    /// In milliseconds, as is the rate.
    pub repeat_delay: u32,
    pub repeat_rate: u32,
    pub muted: bool,
    /// Whether a cartridge's music plays under the effects.
    pub music: bool,
    /// From 0 to 100.
    pub volume: u32,
    pub keys: Bindings,
    /// By the pad's id.
    pub pads: BTreeMap<String, PadLayout>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Classic,
            fade: true,
            field_only: false,
            repeat_delay: 167,
            repeat_rate: 33,
            muted: false,
            music: false,
            volume: 50,
            keys: Bindings::default(),
            pads: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// The repeat, to the nearest tick.
    pub fn repeat(&self) -> RepeatRate {
        let ticks = |millis: u32| ((millis * SECOND + 500) / 1000).max(1);
        RepeatRate { delay: ticks(self.repeat_delay), rate: ticks(self.repeat_rate) }
    }
}
