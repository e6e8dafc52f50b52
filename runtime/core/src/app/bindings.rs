//! The bindings that are in force, and the prompts for them. A game's own hold only while it is in
//! play, so that the menus always work in the same way.

use super::prompts::{Device, Prompts};
use crate::console::Console;
use crate::input::pad::{Model, PadAction, PadLayout, Pads};
use crate::input::{Bindings, Control, Key};
use crate::settings::Settings;
use std::sync::Arc;

/// Whatever else the player has bound, these work the menus as long as they are free.
const MENU_KEYS: [(&str, Control); 6] = [
    ("left", Control::LEFT),
    ("right", Control::RIGHT),
    ("up", Control::UP),
    ("down", Control::DOWN),
    ("enter", Control::START),
    ("escape", Control::TERMINATE),
];

/// All that the bindings depend on, beside the settings.
#[derive(PartialEq, Eq)]
struct Situation {
    device: Device,
    pad: Option<String>,
    game: String,
    variant: String,
    in_play: bool,
}

#[derive(Default)]
pub(super) struct ActiveBindings {
    /// The one that was used last. Until one is, the one that is expected to be.
    device: Device,
    has_been_used: bool,
    /// Two players share the keyboard.
    is_split: bool,
    situation: Option<Situation>,
    keys: Bindings<Key>,
    pub(super) menu_prompts: Prompts,
    /// In the chosen game, whether or not it is in play.
    pub(super) game_prompts: Prompts,
}

impl ActiveBindings {
    pub(super) fn use_device(&mut self, device: Device) {
        self.device = device;
        self.has_been_used = true;
    }

    pub(super) fn expect(&mut self, device: Device) {
        if !self.has_been_used {
            self.device = device;
        }
    }

    pub(super) fn set_split(&mut self, is_split: bool) {
        if is_split != self.is_split {
            self.is_split = is_split;
            self.forget();
        }
    }

    pub(super) fn sideways_keys(&self) -> Vec<Key> {
        self.keys.keys(Control::LEFT).chain(self.keys.keys(Control::RIGHT)).collect()
    }

    pub(super) fn is_keyboard(&self) -> bool {
        self.device == Device::Keyboard
    }

    pub(super) fn is_pad(&self) -> bool {
        self.device == Device::Pad
    }

    /// What the hints offer for selecting. Both work, but a keyboard's usual one is Enter.
    pub(super) fn confirm(&self) -> Control {
        if self.is_keyboard() { Control::START } else { Control::ACTION }
    }

    /// The same for going back, where a keyboard has Esc.
    pub(super) fn back(&self) -> Control {
        if self.is_keyboard() { Control::TERMINATE } else { Control::ALT }
    }

    /// The name of the game in play.
    fn game(&self) -> Option<&str> {
        self.situation.as_ref().filter(|now| now.in_play).map(|now| now.game.as_str())
    }

    pub(super) fn control(&self, key: Key) -> Option<Control> {
        let in_menus =
            MENU_KEYS.iter().find(|&&(name, _)| name == key.name() && self.game().is_none());
        self.keys.control(key).or(in_menus.map(|&(_, control)| control))
    }

    pub(super) fn pad_layout(&self, model: &Model, settings: &Settings) -> PadLayout {
        settings.pad_layout(model, self.game())
    }

    /// For the shell to print.
    pub(super) fn labels(&self) -> Arc<[(Control, String)]> {
        let prompts = if self.game().is_some() { &self.game_prompts } else { &self.menu_prompts };
        prompts.labels.clone()
    }

    /// The settings have changed.
    pub(super) fn forget(&mut self) {
        self.situation = None;
    }

    /// Brings them up to date. Returns the releases of what a pad held under its old layout.
    pub(super) fn update(
        &mut self,
        console: &Console,
        in_play: bool,
        settings: &Settings,
        pads: &mut Pads,
    ) -> Vec<PadAction> {
        if self.is_pad() && !pads.any() {
            self.device = Device::Keyboard;
        }
        let (game, variant) = console.game_names().unwrap_or_default();
        let pad = pads.current().filter(|_| self.is_pad());
        let situation = Some(Situation {
            device: self.device,
            pad: pad.map(|model| model.id.clone()),
            game: game.into(),
            variant: variant.into(),
            in_play,
        });
        if situation == self.situation {
            return Vec::new();
        }
        self.situation = situation;
        let game_keys = settings.game_keys(game, variant);
        [self.menu_prompts, self.game_prompts] = match pad {
            Some(model) => [None, Some(game)]
                .map(|game| Prompts::of_pad(model, &settings.pad_layout(model, game))),
            None if self.is_keyboard() => [&settings.keys, &game_keys].map(Prompts::of_keys),
            None => Default::default(),
        };
        if self.is_split {
            self.game_prompts = Prompts::of_split_keys(&settings.keys);
        }
        self.keys = if in_play { game_keys } else { settings.keys.clone() };
        pads.lay_out(&|model| self.pad_layout(model, settings))
    }
}
