//! The signs by which libraries show that a game is over, and their names in `roms.toml`.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Over {
    Pause(i32),
    Level(i32),
    Speed(i32),
    NoField,
    NoPreview,
    /// It gives none, and just stops.
    Still,
    /// It may stand still and yet go on.
    Never,
}

impl fmt::Display for Over {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pause(value) => write!(f, "pause={value}"),
            Self::Level(value) => write!(f, "level={value}"),
            Self::Speed(value) => write!(f, "speed={value}"),
            Self::NoField => f.write_str("no-field"),
            Self::NoPreview => f.write_str("no-preview"),
            Self::Still => f.write_str("still"),
            Self::Never => f.write_str("never"),
        }
    }
}

impl FromStr for Over {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.replace(' ', "");
        let value = text.rsplit('=').next().and_then(|value| value.parse().ok()).unwrap_or(0);
        let valued = [Self::Pause(value), Self::Level(value), Self::Speed(value)];
        let mut all =
            valued.into_iter().chain([Self::NoField, Self::NoPreview, Self::Still, Self::Never]);
        all.find(|over| over.to_string() == text).ok_or(
            "\"pause=N\", \"level=N\", \"speed=N\", \"no-field\", \"no-preview\", \"still\" or \"never\"",
        )
    }
}
