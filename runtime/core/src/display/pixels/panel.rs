//! The right side of the glass: the numbers, the names of the boxes, and the marks.

use super::Rect;
use super::font::Align;
use super::layout::MARGIN;
use super::surface::Surface;
use crate::display::View;

pub(super) const NEXT_TOP: i32 = 158;
pub(super) const HOLD_TOP: i32 = 243;
const LEFT: i32 = 248;

/// Each number's name, right edge, top and places.
const NUMBERS: [(&str, i32, i32, i32); 4] = [
    ("SCORE", MARGIN, 67, 7),
    ("HI-SCORE", MARGIN, 113, 7),
    ("LEVEL", MARGIN - 62, 330, 2),
    ("SPEED", MARGIN, 330, 2),
];

/// The lines of marks. Where a line has several, the first is the one that shows when unlit.
const MARKS: [&[&str]; 4] =
    [&["PRACTICE"], &["PAUSE"], &["YOU WIN", "DRAW"], &["GAME OVER", "FAULT"]];

impl Surface {
    /// Draws what differs from `old`.
    pub(super) fn panel(&mut self, view: &View, old: Option<&View>) {
        let numbers = |view: &View| {
            let [score, record] = view.scores();
            [score, record, view.frame.level.to_string(), view.frame.speed.to_string()]
        };
        let new_numbers = numbers(view);
        let old_numbers = old.map(numbers);
        for (i, (name, right, top, places)) in NUMBERS.into_iter().enumerate() {
            if old.is_none() {
                self.word(name, right, top - 13, true);
            }
            if old_numbers.as_ref().is_none_or(|old| old[i] != new_numbers[i]) {
                let design = Rect::new(right - 16 * places, top, 16 * places + 2, 27);
                self.number(self.layout.rect(design), places as usize, &new_numbers[i]);
            }
        }
        if old.is_none() {
            self.word("NEXT", MARGIN, NEXT_TOP - 13, true);
        }
        let holds = |view: &View| view.frame.screen.hold().is_some();
        if old.map(holds) != Some(holds(view)) {
            self.word("HOLD", MARGIN, HOLD_TOP - 13, holds(view));
        }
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

    fn word(&mut self, word: &str, right: i32, top: i32, lit: bool) {
        // SPEED shares its line with LEVEL, which it must not wipe.
        let left = if word == "SPEED" { right - 50 } else { LEFT };
        self.wipe_glass(self.layout.rect(Rect::new(left, top - 1, right - left + 1, 12)));
        self.mark(word, 12.0, right, top, lit);
    }

    fn mark(&mut self, text: &str, size: f32, right: i32, top: i32, lit: bool) {
        let mut pen = self.pen(size, self.palette.ink, Align::Right);
        pen.alpha = if lit { 1.0 } else { self.palette.ghost * 1.4 };
        pen.write(&mut self.canvas, text, self.layout.x(right) as f32, self.layout.y(top));
    }
}
