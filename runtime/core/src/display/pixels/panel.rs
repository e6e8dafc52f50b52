//! The right side of the glass: the numbers, the names of the boxes, and the marks.

use super::Rect;
use super::font::Align;
use super::layout::MARGIN;
use super::shell::Surface;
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

fn numbers(view: &View) -> [String; 4] {
    let frame = &view.frame;
    let [score, record] = view.scores();
    [score, record, frame.level.to_string(), frame.speed.to_string()]
}

impl Surface {
    /// Draws what differs from `old`.
    pub(super) fn panel(&mut self, view: &View, old: Option<&View>) {
        let (new_numbers, old_numbers) = (numbers(view), old.map(numbers));
        for (i, (name, right, top, places)) in NUMBERS.into_iter().enumerate() {
            if old.is_none() {
                self.word(name, right, top - 13, true);
            }
            if old_numbers.as_ref().is_none_or(|old| old[i] != new_numbers[i]) {
                let rect =
                    self.layout.rect(Rect::new(right - 16 * places, top, 16 * places + 2, 27));
                self.number(rect, places as usize, &new_numbers[i]);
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
            self.speaker(!view.muted);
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
        let left = right - if word == "SPEED" { 50 } else { right - LEFT };
        self.wipe_glass(self.layout.rect(Rect::new(left, top - 1, right - left + 1, 12)));
        let pen = self.pen(12.0, self.palette.ink, Align::Right);
        let pen = pen.faint(if lit { 1.0 } else { self.palette.ghost * 1.4 });
        pen.write(&mut self.canvas, word, self.layout.x(right) as f32, self.layout.y(top));
    }

    fn speaker(&mut self, lit: bool) {
        let layout = self.layout;
        self.wipe_glass(layout.rect(Rect::new(MARGIN - 30, 362, 31, 26)));
        let pen = self.pen(26.0, self.palette.ink, Align::Right);
        let pen = pen.faint(if lit { 1.0 } else { self.palette.ghost * 1.4 });
        pen.write(&mut self.canvas, "♫", layout.x(MARGIN) as f32, layout.y(364));
    }
}
