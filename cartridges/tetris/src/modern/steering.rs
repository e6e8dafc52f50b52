//! A piece's life by the modern rules, from its appearing to its joining the stack.

use super::handling::Handling;
use super::lock::LockDelay;
use super::queue::tinted;
use super::scoring::{Clear, Spin};
use super::{Gravity, kicks};
use crate::piece::Piece;
use crate::{State, State::*, Tetris, sounds};
use brick_sdk::prelude::*;

impl Tetris {
    /// The rules that all modern variants share. When the piece falls, and what comes of its
    /// attaching, are left to the caller.
    pub fn steer_modern(
        &mut self,
        state: State,
        event: Event,
        gravity: Gravity,
        cx: &mut Context,
    ) -> State {
        self.modern.handling.watch_arrows(event, cx);
        let facing = self.piece.facing;
        match (state, event) {
            (Spawn, Enter) => self.spawn(cx),
            (Moving, Enter) => match self.settle(cx) {
                Moving if self.fall(gravity, cx).ticks == 0 => Shifting,
                state => state,
            },
            (Moving | Landed, Press(Left) | Repeat(Left)) => self.shift(Direction::Left, cx),
            (Moving | Landed, Press(Right) | Repeat(Right)) => self.shift(Direction::Right, cx),
            (Moving | Landed, Press(Action)) => self.turn(facing.clockwise(), cx),
            (Moving | Landed, Press(Alt)) => self.turn(facing.anticlockwise(), cx),
            (Moving | Landed, Press(Button::Extra)) => self.turn(facing.opposite(), cx),
            (Moving | Landed, Press(Aux)) if self.modern.queue.may_hold() => Holding,
            (Moving | Landed, Press(Down)) => {
                self.modern.soft_drop = true;
                if state == Moving { Shifting } else { Landed }
            }
            (Moving | Landed, Press(Up)) if self.modern.handling.allows_hard_drop(cx) => {
                self.sink(Gravity::INSTANT, 2, cx);
                Attaching
            }
            (Shifting, Enter) => {
                self.sink(self.fall(gravity, cx), self.modern.soft_drop.into(), cx);
                Moving
            }
            (Landed, Enter | Tick) if self.modern.lock.has_run_out(cx) => {
                self.modern.handling.start_guard(cx);
                Attaching
            }
            (Holding, Enter) => {
                self.modern.queue.hold(self.piece.shape);
                cx.play(sounds::HOLD);
                Spawn
            }
            _ => cx.idle(state),
        }
    }

    /// How fast the piece falls now.
    pub fn fall(&self, gravity: Gravity, cx: &Context) -> Gravity {
        if self.modern.soft_drop { gravity.or_faster(Handling::soft_drop(cx)) } else { gravity }
    }

    /// Adds the piece to the stack, and says what that did.
    pub fn attach_modern(&mut self, cx: &mut Context) -> Clear {
        let modern = &mut self.modern;
        let rows = self.well.attach(self.piece, tinted(Cell::ON, self.piece.shape));
        if modern.spin == Spin::None {
            sounds::attached(rows, cx);
        } else {
            cx.play(sounds::T_SPIN);
        }
        modern.queue.allow_hold();
        modern.pace.count_piece(cx);
        modern.tally.add(rows, modern.spin, self.well.is_empty())
    }

    /// Whether the piece that has just attached is wholly above the field, which loses.
    pub fn is_locked_out(&self, clear: Clear) -> bool {
        clear.rows == 0 && self.piece.cells().all(|at| at.y < 0)
    }

    /// A piece with no room in the top row may still come in above it.
    fn spawn(&mut self, cx: &mut Context) -> State {
        let piece = Piece::new(self.modern.queue.deal(cx));
        let mut places = (0..=2).map(|rows| piece.moved((0, -rows)));
        let Some(piece) = places.find(|&piece| self.well.fits(piece)) else { return GameOver };
        self.piece = piece;
        self.modern.lock = LockDelay::default();
        self.modern.spin = Spin::None;
        self.modern.soft_drop = false;
        Moving
    }

    /// The state that suits where the piece is now.
    fn settle(&mut self, cx: &Context) -> State {
        if let Some(way) = self.modern.handling.pushed {
            while self.slide(way) {}
        }
        self.modern.lock.reach(self.piece.corner.y);
        if !self.well.bears(self.piece) {
            return Moving;
        }
        self.modern.lock.start(cx);
        Landed
    }

    /// Moves the piece by a column, if there is room.
    fn slide(&mut self, way: Direction) -> bool {
        let moved = self.piece.moved(way);
        let fits = self.well.fits(moved);
        if fits {
            (self.piece, self.modern.spin) = (moved, Spin::None);
            self.modern.lock.reset();
        }
        fits
    }

    fn shift(&mut self, way: Direction, cx: &mut Context) -> State {
        if self.slide(way) {
            cx.sound(Sound::Move);
        }
        self.settle(cx)
    }

    fn turn(&mut self, to: Direction, cx: &mut Context) -> State {
        if let Some((kick, turned)) = kicks::turn(self.piece, to, &self.well) {
            (self.piece, self.modern.spin) = (turned, Spin::of(turned, kick, &self.well));
            self.modern.lock.reset();
            cx.sound(Sound::Turn);
        }
        self.settle(cx)
    }

    /// Lowers the piece by one step of `fall`, or until it lands.
    fn sink(&mut self, fall: Gravity, points_a_row: u32, cx: &mut Context) {
        let room = self.well.dropped(self.piece).corner.y - self.piece.corner.y;
        let rows = fall.rows.min(room as u32);
        if rows > 0 {
            (self.piece, self.modern.spin) = (self.piece.moved((0, rows as i32)), Spin::None);
        }
        if self.modern.earns_points() {
            cx.add_score(rows * points_a_row);
        }
    }
}
