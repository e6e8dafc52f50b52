//! Tetris: fit the falling pieces into full rows.
#![forbid(unsafe_code)]

mod piece;
mod well;

use brick_sdk::prelude::*;
use piece::{Piece, Shape};
use well::Well;

states! {
    Start => [Spawn],
    /// The next piece appears at the top.
    Spawn => [Moving, GameOver],
    /// The player shifts and turns the piece.
    Moving => [Shifting, Attaching],
    /// The piece goes one row down.
    Shifting => [Moving, Attaching],
    /// The piece joins the stack, and full rows vanish.
    Attaching => [Spawn, GameOver],
    GameOver => lost,
}

/// The ticks that a piece takes to fall one row, at each level.
const FALL: [u32; 10] = [48, 40, 33, 27, 22, 17, 13, 10, 8, 6];
/// The points for no to four rows at once.
const POINTS: [u32; 5] = [0, 100, 300, 700, 1500];
const POINTS_A_LEVEL: u32 = 600;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Tetris {
    well: Well,
    piece: Piece,
    next: Shape,
}

impl Cartridge for Tetris {
    type State = State;
    const LABEL: Label = Label::new("tetris", "Tetris")
        .help(
            "Fill rows to clear them: the more at once, the more points. Left and Right shift \
             the piece, Action turns it, and Down drops it. Keep the stack out of the top row.",
        )
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                self.next = Shape::random(cx);
                Spawn
            }
            (Spawn, Enter) => {
                self.piece = Piece::new(self.next);
                self.next = Shape::random(cx);
                if self.well.fits(self.piece) { Moving } else { GameOver }
            }
            (Moving, Press(Left) | Repeat(Left)) => {
                self.steer(self.piece.moved(Direction::Left), Sound::Move, cx)
            }
            (Moving, Press(Right) | Repeat(Right)) => {
                self.steer(self.piece.moved(Direction::Right), Sound::Move, cx)
            }
            (Moving, Press(Action)) => {
                self.steer(self.piece.turned().pushed_inside(), Sound::Turn, cx)
            }
            (Moving, Press(Down)) => {
                self.piece = self.well.dropped(self.piece);
                Attaching
            }
            (Moving, Tick) if cx.after(cx.level().pick(FALL)) => Shifting,
            (Shifting, Enter) if self.well.bears(self.piece) => Attaching,
            (Shifting, Enter) => {
                self.piece = self.piece.moved(Direction::Down);
                Moving
            }
            (Attaching, Enter) => {
                let rows = self.well.attach(self.piece, Cell::ON);
                cx.sound(if rows == 0 { Sound::Land } else { Sound::Clear });
                cx.add_score(POINTS[rows]);
                cx.level_up_every(POINTS_A_LEVEL);
                if self.piece.cells().any(|at| at.y == 0) { GameOver } else { Spawn }
            }
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        self.well.draw(screen);
        if state != Start {
            screen.paint_next(self.next.preview(), Cell::ON);
        }
        if state == Moving {
            screen.paint(self.piece.cells(), Cell::ON);
        }
    }
}

impl Tetris {
    /// Puts the piece in a new place, if there is room.
    fn steer(&mut self, to: Piece, sound: Sound, cx: &mut Context) -> State {
        if self.well.fits(to) {
            self.piece = to;
            cx.sound(sound);
        }
        Moving
    }
}

export!(Tetris);

#[cfg(test)]
mod tests;
