//! Tetris: fit the falling pieces into full rows.
//!
//! These are the classic rules. Modern and Sprint have theirs in `modern`.
#![forbid(unsafe_code)]

mod floor;
mod modern;
mod piece;
mod well;

use brick_sdk::prelude::*;
use floor::Floor;
use modern::Modern;
use piece::{Piece, Shape};
use well::Well;

states! {
    Start => [Spawn],
    /// The next piece appears at the top.
    Spawn => [Moving, Rising, GameOver],
    /// The player shifts and turns the piece.
    Moving => [Shifting, Attaching, Landed, Holding],
    /// The piece goes one row down.
    Shifting => [Moving, Attaching],
    /// The piece joins the stack, and full rows vanish.
    Attaching => [Spawn, Won, GameOver],
    /// Modern rules: the piece lies on the stack, and can still be moved for a moment.
    Landed => [Moving, Attaching, Holding],
    /// Modern rules: the piece changes places with the held one.
    Holding => [Spawn],
    /// Rising floor: a row pushes in from below.
    Rising => [Spawn, GameOver],
    Won => won,
    GameOver => lost,
}

const MODERN: u32 = 2;
const SPRINT: u32 = 3;
const RISING_FLOOR: u32 = 4;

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
    #[serde(default)]
    modern: Modern,
    #[serde(default)]
    floor: Floor,
}

impl Cartridge for Tetris {
    type State = State;
    const LABEL: Label = Label::new("tetris", "Tetris")
        .help(
            "Clear rows with falling pieces, as on the handheld. The more rows at once, the more \
             points. Left and Right move the piece, Action rotates it, and Down is hard drop. \
             Keep the stack out of the top row.",
        )
        .variants(&[
            Variant::new("Classic"),
            Variant::new("Modern").help(
                "Today's rules, with hold, a ghost piece and T-spins. Fill rows to clear them; \
                 T-spins, four rows at once and combos score most. Left and Right move the piece. \
                 Action rotates it clockwise, and Alt the other way. Down is soft drop, Up is \
                 hard drop, and Aux is hold.",
            ),
            Variant::new("Sprint").rank(Rank::Time).help(
                "Clear 40 rows as fast as you can. Left and Right move the piece. Action rotates \
                 it clockwise, and Alt the other way. Down is soft drop, Up is hard drop, and Aux \
                 is hold.",
            ),
            Variant::new("Rising floor").help(
                "Clear rows while broken ones push in from below. Left and Right move the piece, \
                 Action rotates it, and Down is hard drop. Keep the stack out of the top row.",
            ),
        ])
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            _ if matches!(cx.variant(), MODERN | SPRINT) => self.step_modern(state, event, cx),
            (Start, Press(Button::Start)) => {
                self.next = Shape::random(cx);
                Spawn
            }
            (Spawn, Enter) if cx.variant() == RISING_FLOOR && self.floor.is_due(cx) => Rising,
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
            (Rising, Enter) => {
                self.floor.rise(&mut self.well, cx);
                if self.well.reaches_the_top() { GameOver } else { Spawn }
            }
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        self.well.draw(screen);
        if self.modern.has_begun() {
            return self.draw_modern(state, screen);
        }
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
