//! Ready-made key layouts for particular games.

use crate::input::{Bindings, Control, Key};

#[derive(Debug, PartialEq, Eq)]
pub struct Preset {
    /// In `settings.toml`.
    pub name: &'static str,
    /// In the menu.
    pub label: &'static str,
    pub about: &'static str,
    cartridge: &'static str,
    pub variants: &'static [&'static str],
    /// The keys of each control that it changes.
    keys: &'static [(Control, &'static str)],
}

pub(super) const PRESETS: &[Preset] = &[Preset {
    name: "modern",
    label: "Modern layout",
    about: "Space is hard drop, Up and X rotate, and Shift holds.",
    cartridge: "tetris",
    // In these, Up is the hard drop.
    variants: &["Modern", "Sprint"],
    keys: &[
        (Control::UP, "space"),
        (Control::ACTION, "up x w"),
        (Control::AUX, "c shift end"),
        (Control::EXTRA, "page_down"),
    ],
}];

impl Preset {
    /// The one that is on offer for a variant.
    pub fn offered(cartridge: &str, variant: &str) -> Option<&'static Self> {
        let mut presets = PRESETS.iter();
        presets.find(|preset| preset.cartridge == cartridge && preset.variants.contains(&variant))
    }

    pub(super) fn keys(&self) -> Bindings<Key> {
        let mut keys = Bindings::default();
        for &(control, names) in self.keys {
            keys.bind(control, &names.split(' ').filter_map(Key::named).collect::<Vec<Key>>());
        }
        keys
    }
}
