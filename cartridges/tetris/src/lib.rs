//! Tetris: fit the falling pieces into full rows.
//!
//! These are the classic rules. Today's are in `modern`, those of 9999 in 1 in `handheld`, and
//! those for two fields in `versus`.
#![forbid(unsafe_code)]

mod floor;
mod handheld;
mod label;
mod modern;
mod odd_shapes;
mod piece;
mod sounds;
mod versus;
mod well;

use brick_sdk::prelude::*;
use floor::Floor;
use handheld::Handheld;
use label::{DIG, HANDHELD, MARATHON, MODERN, RISING_FLOOR, SPRINT, TWO_PLAYERS, ULTRA, VERSUS};
use modern::Modern;
use piece::{Piece, Shape};
use versus::Versus;
use well::Well;

states! {
    Start => [Spawn, Competing],
    /// The next piece appears at the top.
    Spawn => [Moving, Rising, GameOver],
    /// The player shifts and turns the piece.
    Moving => [Shifting, Attaching, Landed, Holding, Won],
    /// The piece goes one row down.
    Shifting => [Moving, Attaching],
    /// The piece joins the stack, and full rows vanish.
    Attaching => [Spawn, Won, GameOver],
    /// Modern rules: the piece lies on the stack, and can still be moved for a moment.
    Landed => [Moving, Attaching, Holding, Won],
    /// Modern rules: the piece changes places with the held one.
    Holding => [Spawn],
    /// Rising floor: a row pushes in from below.
    Rising => [Spawn, GameOver],
    Won => won,
    GameOver => lost,
    /// Versus: each of two fields goes through the states above.
    Competing => [WonBy1, WonBy2, Drawn],
    WonBy1 => won_by_1,
    WonBy2 => won_by_2,
    Drawn => drawn,
}

/// The ticks that a piece takes to fall one row, at each level.
const FALL: [u32; 10] = [48, 40, 33, 27, 22, 17, 13, 10, 8, 6];
/// The points for no to four rows at once.
const POINTS: [u32; 5] = [0, 100, 300, 700, 1500];
const POINTS_A_LEVEL: u32 = 600;

/// What a variant doesn't use is not saved, as a rollback saves on every tick.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Tetris {
    well: Well,
    piece: Piece,
    next: Shape,
    #[serde(default, skip_serializing_if = "Modern::is_unused")]
    modern: Modern,
    #[serde(default, skip_serializing_if = "Floor::is_unused")]
    floor: Floor,
    #[serde(default, skip_serializing_if = "Handheld::is_unused")]
    handheld: Handheld,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    versus: Option<Box<Versus>>,
}

impl Cartridge for Tetris {
    type State = State;
    const LABEL: Label = label::LABEL;

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match cx.variant() {
            MODERN | SPRINT | MARATHON | ULTRA | DIG => self.step_modern(state, event, cx),
            HANDHELD => self.step_handheld(state, event, cx),
            VERSUS | TWO_PLAYERS => self.step_versus(state, event, cx),
            _ => self.step_classic(state, event, cx),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        if let Some(versus) = self.versus.as_ref().filter(|_| state != Start) {
            versus.draw(screen);
        } else if !self.modern.is_unused() {
            self.draw_modern(state, screen);
        } else if !self.handheld.is_unused() {
            self.draw_handheld(state, screen);
        } else {
            self.draw_classic(state, screen);
        }
    }
}

impl Tetris {
    fn step_classic(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                self.next = Shape::random(cx);
                cx.music(sounds::MUSIC);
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
                sounds::attached(rows, cx);
                cx.add_score(POINTS[rows]);
                cx.level_up_every(POINTS_A_LEVEL);
                if self.piece.cells().any(|at| at.y == 0) { GameOver } else { Spawn }
            }
            (Rising, Enter) => self.raise_floor(cx),
            _ => cx.idle(state),
        }
    }

    fn draw_classic(&self, state: State, screen: &mut Screen) {
        self.well.draw(screen);
        if state != Start {
            screen.paint_next(self.next.preview(), Cell::ON);
        }
        if state == Moving {
            screen.paint(self.piece.cells(), Cell::ON);
        }
    }

    /// Puts the piece in a new place, if there is room.
    fn steer(&mut self, to: Piece, sound: Sound, cx: &mut Context) -> State {
        if self.well.fits(to) {
            self.piece = to;
            cx.sound(sound);
        }
        Moving
    }

    fn raise_floor(&mut self, cx: &mut Context) -> State {
        self.floor.rise(&mut self.well, cx);
        if self.well.reaches_the_top() { GameOver } else { Spawn }
    }
}

export!(Tetris);

#[cfg(test)]
mod tests;
