//! The right side of the glass: the numbers, the names of the boxes, the statistics and the marks.

use super::Rect;
use super::font::Align;
use super::layout::MARGIN;
use super::surface::Surface;
use crate::display::{Inset, View};
use brick_sdk::abi::STAT_COUNT;

pub(super) const NEXT_TOP: i32 = 158;
pub(super) const HOLD_TOP: i32 = 243;
pub(super) const LEFT: i32 = 248;
/// All that lies below the level and the speed.
const FOOT: Rect = Rect::new(LEFT, 360, MARGIN + 1 - LEFT, 97);
const STAT_SIZE: f32 = 11.0;
/// How many characters of that size fit on a line.
const STAT_COLUMNS: usize = 17;

/// The right edge, the top and the places of the score, the record, the level and the speed.
const NUMBERS: [(i32, i32, i32); 4] =
    [(MARGIN, 67, 7), (MARGIN, 113, 7), (MARGIN - 62, 330, 2), (MARGIN, 330, 2)];

/// The lines of marks. Where a line has several, the first is the one that shows when unlit.
const MARKS: [&[&str]; 4] = [
    &["PRACTICE"],
    &["PAUSE"],
    &["YOU WIN", "DRAW", "WINNER", "1P WINS", "2P WINS"],
    &["GAME OVER", "FAULT"],
];

impl Surface {
    /// Draws what differs from `old`.
    pub(super) fn panel(&mut self, view: &View, old: Option<&View>) {
        let numbers = |view: &View| {
            let [score, record] = view.scores();
            [score, record, view.frame.level.to_string(), view.frame.speed.to_string()]
        };
        let new_numbers = numbers(view);
        let old_numbers = old.map(numbers);
        let [score_name, record_name] = view.score_names();
        let names = [score_name, record_name, "LEVEL", "SPEED"];
        for (i, (right, top, places)) in NUMBERS.into_iter().enumerate() {
            if old.is_none_or(|old| old.score_names() != view.score_names()) {
                self.word(names[i], right, top - 13, true);
            }
            if old_numbers.as_ref().is_none_or(|old| old[i] != new_numbers[i]) {
                let design = Rect::new(right - 16 * places, top, 16 * places + 2, 27);
                self.number(self.layout.rect(design), places as usize, &new_numbers[i]);
            }
        }
        if old.is_none() {
            self.word("NEXT", MARGIN, NEXT_TOP - 13, true);
        }
        self.queue(view, old);
        let holds = |view: &View| view.frame.screen.hold().is_some();
        if old.map(holds) != Some(holds(view)) {
            self.word("HOLD", MARGIN, HOLD_TOP - 13, holds(view));
        }
        if let Some(inset) = &view.inset {
            if old.is_none_or(|old| old.inset != view.inset || old.marks() != view.marks()) {
                self.inset(inset, view);
            }
            return;
        }
        let old = old.filter(|old| old.inset.is_none());
        // Statistics take the room of the unlit marks, so the foot starts afresh when they come or go.
        let has_stats = |view: &View| view.frame.screen.stats().len() > 0;
        let old = old.filter(|old| has_stats(old) == has_stats(view));
        if old.is_none() {
            self.wipe_glass(self.layout.rect(FOOT));
        }
        if has_stats(view) {
            self.stats(view, old);
            self.lit_marks(view, old);
        } else {
            self.all_marks(view, old);
        }
    }

    /// The other player's game, in place of the statistics.
    fn inset(&mut self, inset: &Inset, view: &View) {
        let foot = self.layout.rect(FOOT);
        self.wipe_glass(foot);
        let picture = self.layout.rect(Rect { w: 48, ..FOOT });
        self.thumbnail(picture, &inset.screen, self.glass_at(foot.y));
        let words = [inset.name, &inset.score].into_iter().chain(view.marks());
        for (word, top) in words.zip([365, 380, 444, 429]) {
            self.mark(word, STAT_SIZE, MARGIN, top, true);
        }
    }

    fn all_marks(&mut self, view: &View, old: Option<&View>) {
        if old.map(|old| old.muted) != Some(view.muted) {
            self.wipe_glass(self.layout.rect(Rect::new(MARGIN - 30, 362, 31, 26)));
            self.mark("♫", 26.0, MARGIN, 364, !view.muted);
        }
        let marks = view.marks();
        if old.is_none_or(|old| old.marks() != marks) {
            for (line, top) in MARKS.into_iter().zip((393..).step_by(17)) {
                let lit = line.iter().find(|word| marks.contains(word));
                self.word(lit.unwrap_or(&line[0]), MARGIN, top, lit.is_some());
            }
        }
    }

    /// The marks in two lines, under the statistics.
    fn lit_marks(&mut self, view: &View, old: Option<&View>) {
        let marks = view.marks();
        if old.is_some_and(|old| old.marks() == marks && old.muted == view.muted) {
            return;
        }
        self.wipe_glass(self.layout.rect(Rect { y: 424, h: FOOT.bottom() - 424, ..FOOT }));
        self.mark("♫", 26.0, LEFT + 18, 431, !view.muted);
        for (word, top) in marks.into_iter().zip([444, 427]) {
            self.mark(word, 12.0, MARGIN, top, true);
        }
    }

    fn stats(&mut self, view: &View, old: Option<&View>) {
        for place in 0..STAT_COUNT {
            let stat = view.frame.screen.stats().nth(place);
            if old.is_some_and(|old| old.frame.screen.stats().nth(place) == stat) {
                continue;
            }
            let top = FOOT.y + 3 + 15 * place as i32;
            self.wipe_glass(self.layout.rect(Rect { y: top, h: 15, ..FOOT }));
            let Some((name, value)) = stat else { continue };
            let columns = name.chars().count() + 1 + value.chars().count();
            let size = STAT_SIZE * STAT_COLUMNS as f32 / columns.max(STAT_COLUMNS) as f32;
            for (text, x, align) in [(name, LEFT + 2, Align::Left), (value, MARGIN, Align::Right)] {
                let pen = self.pen(size, self.palette.ink, align);
                pen.write(&mut self.canvas, text, self.layout.x(x) as f32, self.layout.y(top + 3));
            }
        }
    }

    fn word(&mut self, word: &str, right: i32, top: i32, lit: bool) {
        // These have LEVEL or the queue to their left, which they must not wipe.
        let left = if matches!(word, "SPEED" | "NEXT" | "HOLD") { right - 50 } else { LEFT };
        self.wipe_glass(self.layout.rect(Rect::new(left, top - 1, right - left + 1, 12)));
        self.mark(word, 12.0, right, top, lit);
    }

    fn mark(&mut self, text: &str, size: f32, right: i32, top: i32, lit: bool) {
        let mut pen = self.pen(size, self.palette.ink, Align::Right);
        pen.alpha = if lit { 1.0 } else { self.palette.ghost * 1.4 };
        pen.write(&mut self.canvas, text, self.layout.x(right) as f32, self.layout.y(top));
    }
}
