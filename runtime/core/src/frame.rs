//! All that the console shows at one moment. The console makes it, and every display reads it.

use crate::cartridge::outcome::Outcome;
use brick_sdk::{Ending, Rank, Screen};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// If there is a player 2. All the above are then player 1's.
    pub two_players: Option<Box<TwoPlayers>>,
}

/// Who player 2 is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// A second person at this console.
    Here,
    Console,
    Ghost,
    /// The two are at different consoles, and this is the player at ours.
    Online {
        own_player: u32,
    },
}

/// What a frame has of player 2, and of the match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TwoPlayers {
    pub opponent: Opponent,
    /// `None` if they share player 1's.
    pub screen: Option<Screen>,
    pub score: u32,
    pub level: u32,
    pub speed: u32,
    /// Each player's own. In a duel, one game may be over while the other goes on.
    pub modes: [Mode; 2],
    pub winner: Option<u32>,
}

impl TwoPlayers {
    pub(crate) fn decide(&mut self, Outcome { ending, winner }: Outcome) {
        self.winner = winner;
        self.modes = match winner {
            Some(1) => [Mode::Won, Mode::Lost],
            Some(_) => [Mode::Lost, Mode::Won],
            None => [ending.into(); 2],
        };
    }

    /// What the panel calls each player.
    pub fn names(&self) -> [&'static str; 2] {
        match self.opponent {
            Opponent::Here => ["PLAYER 1", "PLAYER 2"],
            Opponent::Console => ["YOU", "CONSOLE"],
            Opponent::Ghost => ["YOU", "GHOST"],
            Opponent::Online { own_player: 1 } => ["YOU", "FRIEND"],
            Opponent::Online { .. } => ["FRIEND", "YOU"],
        }
    }

    /// How it stands for whoever is at this console. With two there, somebody's win is a win.
    pub fn own_mode(&self) -> Mode {
        match self.opponent {
            Opponent::Here if self.winner.is_some() => Mode::Won,
            Opponent::Online { own_player: 2 } => self.modes[1],
            _ => self.modes[0],
        }
    }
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
            two_players: None,
        }
    }
}

impl Frame {
    /// As one player would see it alone.
    pub fn of_player(&self, player: u32) -> Self {
        let mut frame = self.clone();
        let Some(two) = frame.two_players.take() else { return frame };
        let TwoPlayers { screen, score, level, speed, modes: [first, second], .. } = *two;
        if player == 1 {
            return Self { mode: first, ..frame };
        }
        Self { mode: second, screen: screen.unwrap_or(frame.screen), score, level, speed, ..frame }
    }

    /// Player 1's screen, and player 2's if they have one.
    pub fn screens(&self) -> impl Iterator<Item = &Screen> {
        let second = self.two_players.as_ref().and_then(|two| two.screen.as_ref());
        [&self.screen].into_iter().chain(second)
    }

    pub(crate) fn screens_mut(&mut self) -> impl Iterator<Item = &mut Screen> {
        let second = self.two_players.as_mut().and_then(|two| two.screen.as_mut());
        [&mut self.screen].into_iter().chain(second)
    }

    pub fn has_two_screens(&self) -> bool {
        self.screens().count() == 2
    }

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
