//! The mouse, or a finger, on the field of a game that has a cursor.

use super::App;
use crate::frame::Mode;
use crate::input::{Control, Pointer, Source};
use brick_sdk::host::Input;
use brick_sdk::{Look, Point, Screen};

impl App {
    pub(super) fn click_cell(&mut self, pointer: Pointer, at: Point) {
        // A finger can't hover, so its first tap only moves the cursor.
        let only_points = matches!(pointer, Pointer::Finger(_)) && self.cursor() != Some(at);
        if self.point(at) && !only_points {
            let control = if pointer == Pointer::Right { Control::ALT } else { Control::ACTION };
            self.press(Source::Pointer(pointer), control);
        }
    }

    /// A middle click on a number is A, which in Minesweeper opens the cells around it.
    pub(super) fn open_around(&mut self, at: Point) {
        let look = self.pointed_screen().get(at).look();
        if matches!(look, Look::Glyph('0'..='9')) && self.point(at) {
            self.press(Source::Pointer(Pointer::Middle), Control::ACTION);
        }
    }

    fn cursor(&mut self) -> Option<Point> {
        self.pointed_screen().cursor()
    }

    fn pointed_screen(&mut self) -> Screen {
        self.follow_online();
        self.console.sync();
        self.frame().of_player(self.pointing_player()).screen
    }

    /// Puts the game's cursor under the mouse. Returns whether a click there means anything.
    pub(super) fn point(&mut self, at: Point) -> bool {
        let is_running = self.mode == Mode::Playing && !self.phase.holds_game();
        let Some(before) = self.cursor().filter(|_| is_running) else { return false };
        if before != at {
            self.send(self.pointing_player(), Input::PointAt(at));
        }
        // Beside the board the cursor stays behind, and a click must not act on it there.
        self.cursor().is_some_and(|after| after.y == at.y)
    }
}
