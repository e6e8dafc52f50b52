//! What the console knows of a game before it is played.

use serde::{Deserialize, Serialize};

/// A game's name, help, variants and demo.
///
/// ```
/// # use brick_sdk::prelude::*;
/// const LABEL: Label = Label::new("maze", "Maze")
///     .help("Find the way out. The arrows walk.")
///     .variants(&[Variant::new("Coins"), Variant::new("Race").rank(Rank::Time)]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) help: &'static str,
    pub(crate) demo: &'static str,
    pub(crate) variants: &'static [Variant],
    pub(crate) keeps_picture: bool,
    pub(crate) save_version: u32,
}

impl Label {
    /// A game with one variant, ranked by score. Players type `name`, which is made of small
    /// letters, digits, `-` and `_`; the menu shows `title`.
    pub const fn new(name: &'static str, title: &'static str) -> Self {
        const CLASSIC: &[Variant] = &[Variant::new("Classic")];
        Self {
            name,
            title,
            help: "",
            demo: "",
            variants: CLASSIC,
            keeps_picture: false,
            save_version: 1,
        }
    }

    /// The goal and what the buttons do, in about 400 characters. Name buttons (Action, Alt), not
    /// keys: the console lists the keys below it.
    pub const fn help(mut self, text: &'static str) -> Self {
        self.help = text;
        self
    }

    /// A tape of one game, which the menu plays. `--record` makes one.
    pub const fn demo(mut self, tape: &'static str) -> Self {
        self.demo = tape;
        self
    }

    /// The ways to play. [`Context::variant`](crate::Context::variant) tells which was chosen.
    pub const fn variants(mut self, variants: &'static [Variant]) -> Self {
        self.variants = variants;
        self
    }

    /// Leaves the last picture on show when the game ends, in place of the curtain.
    pub const fn keeps_picture(mut self) -> Self {
        self.keeps_picture = true;
        self
    }

    /// Raise this from 1 when games saved by earlier builds no longer make sense. The console
    /// then declines to resume them.
    pub const fn save_version(mut self, version: u32) -> Self {
        self.save_version = version;
        self
    }
}

/// One way to play a game. Records are kept by its name.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) rank: Rank,
}

impl Variant {
    /// A variant that ranks by score.
    pub const fn new(name: &'static str) -> Self {
        Self { name, help: "", rank: Rank::Score }
    }

    /// How its games rank.
    pub const fn rank(mut self, rank: Rank) -> Self {
        self.rank = rank;
        self
    }

    /// A help text that replaces the label's.
    pub const fn help(mut self, text: &'static str) -> Self {
        self.help = text;
        self
    }
}

/// Which of two games is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rank {
    /// The one with the higher score, however it ends.
    Score = 0,
    /// The quicker win. The game reports its time with
    /// [`Context::score_time`](crate::Context::score_time).
    Time = 1,
    /// Neither: no record is kept.
    Unranked = 2,
}
