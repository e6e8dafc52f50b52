//! What a key can be bound to: a button, or one of the console's own controls.

use brick_sdk::Button;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Control {
    Button(Button),
    Restart,
    Rewind,
    Help,
    Mute,
    Fullscreen,
    Screenshot,
    PadSetup,
    Quit,
}

impl Control {
    pub const LEFT: Self = Self::Button(Button::Left);
    pub const RIGHT: Self = Self::Button(Button::Right);
    pub const UP: Self = Self::Button(Button::Up);
    pub const DOWN: Self = Self::Button(Button::Down);
    pub const ACTION: Self = Self::Button(Button::Action);
    pub const ALT: Self = Self::Button(Button::Alt);
    pub const AUX: Self = Self::Button(Button::Aux);
    pub const EXTRA: Self = Self::Button(Button::Extra);
    pub const START: Self = Self::Button(Button::Start);
    pub const PAUSE: Self = Self::Button(Button::Pause);
    pub const TERMINATE: Self = Self::Button(Button::Terminate);

    /// In the order of the help.
    pub const ALL: [Self; 19] = [
        Self::LEFT,
        Self::RIGHT,
        Self::UP,
        Self::DOWN,
        Self::ACTION,
        Self::ALT,
        Self::AUX,
        Self::EXTRA,
        Self::START,
        Self::PAUSE,
        Self::TERMINATE,
        Self::Restart,
        Self::Rewind,
        Self::Help,
        Self::Mute,
        Self::Fullscreen,
        Self::Screenshot,
        Self::PadSetup,
        Self::Quit,
    ];

    /// Whether a game is told of it. Only these can be bound for one game alone.
    pub fn is_for_play(self) -> bool {
        matches!(self, Self::Button(_))
            && !matches!(self, Self::START | Self::PAUSE | Self::TERMINATE)
    }

    pub fn is_arrow(self) -> bool {
        matches!(self, Self::LEFT | Self::RIGHT | Self::UP | Self::DOWN)
    }

    /// Its name in `settings.toml`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Button(button) => button.name(),
            Self::Restart => "restart",
            Self::Rewind => "rewind",
            Self::Help => "help",
            Self::Mute => "mute",
            Self::Fullscreen => "fullscreen",
            Self::Screenshot => "screenshot",
            Self::PadSetup => "pad_setup",
            Self::Quit => "quit",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|control| control.name() == name)
    }

    /// Its name on the shell and in the menus.
    pub fn label(self) -> String {
        match self {
            Self::ACTION => "A".into(),
            Self::ALT => "B".into(),
            Self::AUX => "C".into(),
            Self::TERMINATE => "Menu".into(),
            Self::Mute => "Sound".into(),
            Self::Fullscreen => "Full screen".into(),
            _ => capitalised(self.name()),
        }
    }
}

/// `page_up` as `Page up`.
pub(super) fn capitalised(name: &str) -> String {
    let (first, rest) = name.split_at(1);
    first.to_uppercase() + &rest.replace('_', " ")
}
