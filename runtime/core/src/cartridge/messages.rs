//! What the console asks of a cartridge, and what comes back.

use brick_sdk::host::notation::{MAX_TUNE, Note};
use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{
    Fault, HeldButtons, Info, Input, MAX_MEMORY, ScreenFields, Setup, Status, clean_panel, text,
};
use brick_sdk::{Screen, Sound, abi};
use serde::{Deserialize, Serialize};

/// The fault of a cartridge whose reply doesn't fit the request.
pub const OUT_OF_TURN: &str = "answered with something that the console did not ask for";

/// The most entries in all of a report's lists.
const MAX_ENTRIES: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    Begin(Setup),
    Run(Vec<Input>),
    Save,
    Restore(Vec<u8>),
    /// As `Run`, but every tick is sent, whatever the game has said of being idle.
    RunAwake(Vec<Input>),
    /// Replaces what the game remembers.
    Recall(Vec<u8>),
    Notes,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Report(Box<Report>),
    /// A checkpoint, or why the cartridge gives none.
    Saved(Result<Vec<u8>, String>),
    Notes(Option<String>),
}

/// Where a game stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub status: Status,
    /// The variant's number, which for a restored game may differ from the one it was saved with.
    pub variant: u32,
    #[serde(with = "ScreenFields")]
    pub screen: Screen,
    /// In a game with two players, or with the console as player 2 on a screen of its own.
    pub second: Option<Second>,
    /// The ticks until something can happen with no input.
    pub due: Option<u32>,
    pub sounds: Vec<Sound>,
    /// The cartridge's own tones and tunes.
    pub tunes: Vec<Vec<Note>>,
    /// The text of the tune that loops, if one does.
    pub music: String,
    /// What the cartridge remembers, if that has changed.
    pub memory: Option<Vec<u8>>,
    /// The buttons that the game takes to be down.
    pub held: HeldButtons,
    /// How many of the inputs were played before the game ended.
    pub used: usize,
    /// The last few states entered, each after its time.
    pub trail: Vec<(u32, u32)>,
    /// A bit for each state entered so far.
    pub visited: u64,
}

/// Where player 2 stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Second {
    pub status: Status,
    /// `None` if the players share one.
    pub screen: Option<OwnScreen>,
    /// They have a game of their own, which may end before or after player 1's.
    pub is_duel: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnScreen(#[serde(with = "ScreenFields")] pub Screen);

impl Second {
    pub fn screen(&self) -> Option<&Screen> {
        self.screen.as_ref().map(|own| &own.0)
    }
}

impl Report {
    /// The line of a tape that says where the game stands.
    pub fn check(&self) -> Step {
        let second = self.second.as_ref().map(|second| (second.status.score, second.screen()));
        tape::check(self.status.score, &self.screen, second)
    }

    /// The ticks that the game has lasted. A duel lasts as long as the longer of its games.
    pub fn time(&self) -> u32 {
        self.second.as_ref().map_or(0, |second| second.status.time).max(self.status.time)
    }

    /// A child process checks its cartridge, but the cartridge can overwrite the child's memory.
    /// So the console checks again.
    pub fn checked(mut self: Box<Self>, info: &Info) -> Result<Self, Fault> {
        let second = self.second.as_ref();
        let statuses = [self.status, second.map_or(self.status, |second| second.status)];
        let screens = [&self.screen, second.and_then(Second::screen).unwrap_or(&self.screen)];
        let trail = self.trail.iter().map(|&(_, state)| state);
        let mut states = trail.chain(statuses.map(|status| status.state));
        let levels = info.variant(self.variant).map(|variant| 1..=variant.levels);
        let makes_sense = states.all(|state| (state as usize) < info.states.len())
            && screens.iter().all(|screen| screen.cursor().is_none_or(|at| at.on_field()))
            && levels.is_some_and(|levels| statuses.iter().all(|it| levels.contains(&it.level)))
            && self.tunes.len() <= MAX_ENTRIES
            && self.tunes.iter().all(|notes| notes.len() <= MAX_TUNE)
            && self.music.len() <= MAX_TUNE
            && self.memory.as_ref().is_none_or(|memory| memory.len() <= MAX_MEMORY)
            && self.due != Some(0)
            && self.trail.len() + self.sounds.len() <= MAX_ENTRIES;
        if !makes_sense {
            return Err("sent an invalid frame".into());
        }
        clean(&mut self.screen);
        if let Some(Second { screen: Some(OwnScreen(screen)), .. }) = &mut self.second {
            clean(screen);
        }
        Ok(*self)
    }
}

fn clean(screen: &mut Screen) {
    screen.set_caption(text::clean(text::cut(screen.caption(), abi::CAPTION_SIZE)));
    clean_panel(screen);
}
