//! All that the console shows at one moment. The console makes it, and every display reads it.

use brick_sdk::{Ending, Rank, Screen};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Menu,
    Playing,
    Paused,
    Won,
    Lost,
    Drawn,
    Fault,
}

impl From<Ending> for Mode {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Won => Self::Won,
            Ending::Lost => Self::Lost,
            _ => Self::Drawn,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub mode: Mode,
    pub cartridge: String,
    pub title: String,
    /// From 1.
    pub variant: u32,
    pub variant_name: String,
    pub state: String,
    pub screen: Screen,
    pub score: u32,
    pub high_score: u32,
    /// Tells whether the two scores are points or hundredths of a second.
    pub rank: Rank,
    pub level: u32,
    pub speed: u32,
    /// The game was rewound, and sets no record.
    pub practice: bool,
}

impl Default for Frame {
    /// The blank glass.
    fn default() -> Self {
        Self {
            mode: Mode::Menu,
            cartridge: String::new(),
            title: String::new(),
            variant: 1,
            variant_name: String::new(),
            state: String::new(),
            screen: Screen::default(),
            score: 0,
            high_score: 0,
            rank: Rank::Score,
            level: 1,
            speed: 1,
            practice: false,
        }
    }
}

impl Frame {
    /// The game and its variant.
    pub fn heading(&self) -> String {
        format!("{} - {}", self.title.to_uppercase(), self.variant_name)
    }
}

/// A score as people read it: `1300`, or `1:05.25` for a time.
pub fn score_text(score: u32, rank: Rank) -> String {
    match rank {
        Rank::Time => format!("{}:{:02}.{:02}", score / 6000, score / 100 % 60, score % 100),
        _ => score.to_string(),
    }
}
