//! What the player can choose.

use super::presets::Preset;
use crate::Map;
use crate::input::pad::{Model, PadLayout};
use crate::input::{Bindings, Key};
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
    /// Whether a countdown precedes a timed game, and the return to an action game.
    pub countdown: bool,
    /// Whether pads work while another window has the focus.
    pub background_gamepad: bool,
    /// In milliseconds, as is the rate.
    pub repeat_delay: u32,
    pub repeat_rate: u32,
    pub muted: bool,
    /// Whether a cartridge's music plays under the effects.
    pub music: bool,
    /// From 0 to 100.
    pub volume: u32,
    pub keys: Bindings<Key>,
    /// By the pad's id.
    pub pads: Map<String, PadLayout>,
    /// By the name on the cartridge's label.
    pub games: Map<String, GameSettings>,
}

/// What the player has chosen for one game alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameSettings {
    pub preset: Option<&'static Preset>,
    /// The choice for each option.
    pub options: BTreeMap<String, String>,
    /// Only the controls whose keys differ in this game.
    pub keys: Bindings<Key>,
    /// The same for each model of pad, by its id.
    pub pads: Map<String, PadLayout>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Classic,
            fade: true,
            field_only: false,
            countdown: true,
            background_gamepad: false,
            repeat_delay: 167,
            repeat_rate: 33,
            muted: false,
            music: false,
            volume: 50,
            keys: Bindings::standard(),
            pads: Map::new(),
            games: Map::new(),
        }
    }
}

impl Settings {
    /// The keys for all games, with the preset if the player has chosen it for this variant.
    pub fn preset_keys(&self, game: &str, variant: &str) -> Bindings<Key> {
        let chosen = self.games.get(game).and_then(|game| game.preset);
        match Preset::offered(game, variant).filter(|&preset| Some(preset) == chosen) {
            Some(preset) => self.keys.with(&preset.keys()),
            None => self.keys.clone(),
        }
    }

    /// The keys while a variant is in play.
    pub fn game_keys(&self, game: &str, variant: &str) -> Bindings<Key> {
        let keys = self.preset_keys(game, variant);
        match self.games.get(game) {
            Some(game) => keys.with(&game.keys),
            None => keys,
        }
    }

    /// A pad's layout while a game is in play, or with none in the menus.
    pub fn pad_layout(&self, model: &Model, game: Option<&str>) -> PadLayout {
        let layout = self.pads.get(&model.id).cloned().unwrap_or_else(|| model.standard_layout());
        match game.and_then(|game| self.games.get(game)?.pads.get(&model.id)) {
            Some(changes) => layout.with(changes),
            None => layout,
        }
    }

    /// The repeat, to the nearest tick.
    pub fn repeat(&self) -> RepeatRate {
        let ticks = |millis: u32| ((millis * SECOND + 500) / 1000).max(1);
        RepeatRate { delay: ticks(self.repeat_delay), rate: ticks(self.repeat_rate) }
    }
}
