//! Moving about in a replay. Going back restores a bookmark, and plays on from there.

use super::App;
use brick_sdk::SECOND;

/// A long seek back leaves a bookmark this far before its end, so that the next is quick.
const SEEK_REACH: u64 = 20 * SECOND as u64;

impl App {
    /// In a replay, goes to a tick in silence, with all that happens in it.
    pub fn seek(&mut self, tick: u64) {
        self.collect_effects();
        if let Some(replay) = self.replay.as_mut().filter(|_| tick < self.console.tick) {
            replay.bookmarks.retain(|bookmark| bookmark.console.tick <= tick);
            if let Some(bookmark) = replay.bookmarks.last().cloned() {
                self.restore(bookmark);
            }
            if tick - self.console.tick > 2 * SEEK_REACH {
                self.play_tape_to(tick - SEEK_REACH);
                self.set_bookmark();
            }
        }
        self.play_tape_to(tick);
        self.console.sync();
        self.console.take_effects();
    }

    pub(super) fn set_bookmark(&mut self) {
        let bookmark = self.snapshot();
        if let Some(replay) = &mut self.replay {
            replay.bookmarks.truncate(1);
            replay.bookmarks.push(bookmark);
        }
    }

    pub(super) fn play_tape_to(&mut self, tick: u64) {
        while let Some(replay) = &mut self.replay
            && let Some(step) = replay.playback.next_step(tick - self.console.tick)
        {
            if let Err(mistake) = self.step(&step) {
                self.notify(mistake);
            }
        }
    }
}
