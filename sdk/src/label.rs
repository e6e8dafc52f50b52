//! What the console knows of a game before it is played.

use crate::GameOption;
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
    pub(crate) options: &'static [GameOption],
    pub(crate) featured: u32,
    pub(crate) levels: u32,
    pub(crate) repeatable: bool,
    pub(crate) author: &'static str,
    pub(crate) version: &'static str,
    pub(crate) licence: &'static str,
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
            options: &[],
            featured: 1,
            levels: 10,
            repeatable: true,
            author: "",
            version: "",
            licence: "",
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

    /// The choices that the player makes before a game, up to 32.
    pub const fn options(mut self, options: &'static [GameOption]) -> Self {
        self.options = options;
        self
    }

    /// The number of the variant that the menu offers first. Tapes know variants by their numbers,
    /// so add a better one at the end, and feature it.
    pub const fn featured(mut self, variant: u32) -> Self {
        self.featured = variant;
        self
    }

    /// How many levels there are, from 1 to 99, if not 10. Beyond 10, use
    /// [`Context::level_number`](crate::Context::level_number).
    pub const fn levels(mut self, count: u32) -> Self {
        self.levels = count;
        self
    }

    /// Says that the same input may give another game, as when it reads a clock or a file. Its
    /// games are then neither recorded nor rewound.
    pub const fn unrepeatable(mut self) -> Self {
        self.repeatable = false;
        self
    }

    /// Who made it. The help and `list` show this, the version and the licence.
    pub const fn author(mut self, name: &'static str) -> Self {
        self.author = name;
        self
    }

    /// Its version, for people, such as `env!("CARGO_PKG_VERSION")`.
    pub const fn version(mut self, version: &'static str) -> Self {
        self.version = version;
        self
    }

    /// Its licence, such as `MIT`.
    pub const fn licence(mut self, name: &'static str) -> Self {
        self.licence = name;
        self
    }
}

/// One way to play a game. Records are kept by its name.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) rank: Rank,
    /// `None` for as many as the label has.
    pub(crate) levels: Option<u32>,
    pub(crate) puzzle: bool,
    pub(crate) two_players: bool,
    pub(crate) two_screens: bool,
}

impl Variant {
    /// A variant that ranks by score.
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            help: "",
            rank: Rank::Score,
            levels: None,
            puzzle: false,
            two_players: false,
            two_screens: false,
        }
    }

    /// How its games rank.
    pub const fn rank(mut self, rank: Rank) -> Self {
        self.rank = rank;
        self
    }

    /// How many levels it has, in place of the [label's](Label::levels).
    pub const fn levels(mut self, count: u32) -> Self {
        self.levels = Some(count);
        self
    }

    /// Each level is a puzzle, with a record of its own. A game counts for the level at which it
    /// ends, and after a win Start begins the next.
    pub const fn puzzle(mut self) -> Self {
        self.puzzle = true;
        self
    }

    /// Two people play it, on one console or over a network. It keeps no records.
    /// [`Context::player`](crate::Context::player) tells whose each event is.
    pub const fn two_players(mut self) -> Self {
        self.two_players = true;
        self
    }

    /// Each player has a screen, and they are shown side by side.
    /// [`Screen::player`](crate::Screen::player) tells whose is being drawn. In a variant for one
    /// player, the second is the console's.
    pub const fn two_screens(mut self) -> Self {
        self.two_screens = true;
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
    /// The win in fewer moves. The game counts them in its score.
    Moves = 3,
}
