//! Choices that a player makes before a game.

/// A named choice. The menu shows it, a tape records it, and the game reads it with
/// [`Context::option`](crate::Context::option).
///
/// Names and choices are made of small letters, digits, `-` and `_`. The first choice is the
/// default. When you add an option to a game that people play already, have its first choice mean
/// the game as it was: their tapes and saved games then stay as they are.
///
/// ```
/// # use brick_sdk::prelude::*;
/// const LABEL: Label = Label::new("maze", "Maze").options(&[
///     GameOption::rules("size", &["small", "large"]).help("A large maze scrolls."),
///     GameOption::handling("walk", &["step", "slide"]),
/// ]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct GameOption {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) choices: &'static [&'static str],
    pub(crate) changes_rules: bool,
    /// Empty for all.
    pub(crate) variants: &'static [u32],
}

impl GameOption {
    /// An option that changes the game, so that each choice has records of its own.
    pub const fn rules(name: &'static str, choices: &'static [&'static str]) -> Self {
        Self { name, help: "", choices, changes_rules: true, variants: &[] }
    }

    /// An option that changes only how the controls feel. Its choices share their records.
    pub const fn handling(name: &'static str, choices: &'static [&'static str]) -> Self {
        Self { changes_rules: false, ..Self::rules(name, choices) }
    }

    /// A line about it.
    pub const fn help(mut self, text: &'static str) -> Self {
        self.help = text;
        self
    }

    /// Offers it only in the variants with these numbers, from 1. In the others it is always at
    /// its first choice.
    pub const fn in_variants(mut self, numbers: &'static [u32]) -> Self {
        self.variants = numbers;
        self
    }
}
