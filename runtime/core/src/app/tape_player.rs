//! Plays a tape on a console of its own. Going back restores a bookmark, and plays on from there.

use super::steps;
use crate::console::{Console, ConsoleSnapshot, ConsoleState};
use crate::tape::Playback;
use brick_sdk::SECOND;
use brick_sdk::host::HeldButtons;
use serde::{Deserialize, Serialize};

/// A long seek back leaves a bookmark this far before its end, so that the next is quick.
const SEEK_REACH: u64 = 20 * SECOND as u64;

#[derive(Clone)]
struct Bookmark {
    console: ConsoleSnapshot,
    held: HeldButtons,
    playback: Playback,
}

pub(super) struct TapePlayer {
    pub(super) console: Console,
    held: HeldButtons,
    playback: Playback,
    /// The start of the tape, and a moment before the last long seek's end.
    bookmarks: Vec<Bookmark>,
    /// Why steps have failed, until the player is told.
    pub(super) mistakes: Vec<String>,
}

/// A player in a save state. Bookmarks only save time, and so are left out.
#[derive(Serialize, Deserialize)]
pub(super) struct TapePlayerState {
    console: ConsoleState,
    held: HeldButtons,
    playback: Playback,
}

impl TapePlayer {
    /// The console must be fresh, and store nothing.
    pub(super) fn new(console: Console, playback: Playback) -> Self {
        let held = HeldButtons::default();
        let mut player =
            Self { console, held, playback, bookmarks: Vec::new(), mistakes: Vec::new() };
        player.set_bookmark();
        player
    }

    pub(super) fn save_state(&mut self) -> TapePlayerState {
        let console = self.console.save_state();
        TapePlayerState { console, held: self.held, playback: self.playback.clone() }
    }

    /// Its tape is played on the cartridge that `beside` has chosen.
    pub(super) fn from_state(state: TapePlayerState, beside: &Console) -> Result<Self, String> {
        let TapePlayerState { console, held, playback } = state;
        let start = Self::new(beside.scratch(playback.setup()), playback.rewound());
        Ok(Self { console: start.console.with_state(console)?, held, playback, ..start })
    }

    pub(super) fn now(&self) -> u64 {
        self.console.tick
    }

    pub(super) fn length(&self) -> u64 {
        self.playback.length
    }

    /// Plays on to a later tick, with all that happens in it.
    pub(super) fn play_to(&mut self, tick: u64) {
        while let Some(step) = self.playback.next_step(tick - self.now()) {
            let done = steps::apply(&step, &mut self.console, &mut self.held);
            self.mistakes.extend(done.err());
        }
    }

    /// Goes to any tick, in silence.
    pub(super) fn seek(&mut self, tick: u64) {
        if tick < self.now() {
            self.bookmarks.retain(|bookmark| bookmark.console.tick <= tick);
            if let Some(Bookmark { console, held, playback }) = self.bookmarks.last().cloned() {
                self.console.restore(console);
                self.held = held;
                self.playback = playback;
            }
            if tick - self.now() > 2 * SEEK_REACH {
                self.play_to(tick - SEEK_REACH);
                self.set_bookmark();
            }
        }
        self.play_to(tick);
        self.console.sync();
        self.console.take_effects();
    }

    fn set_bookmark(&mut self) {
        let console = self.console.snapshot();
        let held = self.held;
        self.bookmarks.truncate(1);
        self.bookmarks.push(Bookmark { console, held, playback: self.playback.clone() });
    }

    /// The ticks until the frame may change, or the next input comes. `None` at the tape's end.
    pub(super) fn next_change(&self) -> Option<u32> {
        let next_input = self.playback.due()?;
        Some(self.console.due().map_or(next_input, |due| due.clamp(1, next_input)))
    }
}
