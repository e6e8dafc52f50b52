//! Which part of a pad works which control.

use crate::input::bindings::Bindings;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// A button, or one way of an axis. It is written as the device's code, with `-` for the low way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signal {
    pub code: u32,
    pub low: bool,
}

impl Signal {
    /// How far it is pushed when its code reads `value`.
    pub(super) fn strength(self, value: f32) -> f32 {
        if self.low { -value } else { value }.max(0.0)
    }
}

impl fmt::Display for Signal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.code, if self.low { "-" } else { "" })
    }
}

impl FromStr for Signal {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        Ok(Self { code: text.trim_end_matches(['-', '+']).parse()?, low: text.ends_with('-') })
    }
}

pub type PadLayout = Bindings<Signal>;
