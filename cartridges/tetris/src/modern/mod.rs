//! The rules of today's games, for Modern and Sprint.

mod kicks;
mod lock;
mod queue;
mod scoring;

use crate::piece::Piece;
use crate::{SPRINT, State, State::*, Tetris};
use brick_sdk::prelude::*;
use lock::LockDelay;
use queue::{Queue, tinted};
use scoring::{Spin, Tally};

/// The ticks that a piece takes to fall one row, at each level.
const FALL: [u32; 10] = [60, 48, 37, 28, 21, 16, 11, 8, 6, 4];
const SOFT_FALL: u32 = 2;
const ROWS_A_LEVEL: u32 = 10;
const SPRINT_ROWS: u32 = 40;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Modern {
    pub queue: Queue,
    pub lock: LockDelay,
    pub tally: Tally,
    /// The rows that win, in a sprint.
    goal: Option<u32>,
    /// What the piece's last move was, if it was a turn.
    spin: Spin,
    /// Whether Down was pressed for this piece. One held over from the last piece doesn't count.
    soft_drop: bool,
}

impl Modern {
    pub fn has_begun(&self) -> bool {
        self.queue.coming().next().is_some()
    }
}

impl Tetris {
    pub fn step_modern(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        if self.modern.goal.is_some() {
            cx.score_time(cx.time());
        }
        let (facing, soft_drop) = (self.piece.facing, self.modern.soft_drop && cx.held(Down));
        match (state, event) {
            (Start, Press(Button::Start)) => {
                self.modern.goal = (cx.variant() == SPRINT).then_some(SPRINT_ROWS);
                Spawn
            }
            (Spawn, Enter) => self.spawn(cx),
            (Moving, Enter) => self.settle(cx),
            (Moving | Landed, Press(Left) | Repeat(Left)) => self.slide(Direction::Left, cx),
            (Moving | Landed, Press(Right) | Repeat(Right)) => self.slide(Direction::Right, cx),
            (Moving | Landed, Press(Action)) => self.turn(facing.clockwise(), cx),
            (Moving | Landed, Press(Alt)) => self.turn(facing.anticlockwise(), cx),
            (Moving | Landed, Press(Aux)) if self.modern.queue.may_hold() => Holding,
            (Moving | Landed, Press(Down)) => {
                self.modern.soft_drop = true;
                if state == Moving { Shifting } else { Landed }
            }
            (Moving | Landed, Press(Up)) => {
                while !self.well.bears(self.piece) {
                    self.sink(2, cx);
                }
                Attaching
            }
            (Moving, Tick) if soft_drop && cx.after(SOFT_FALL) => Shifting,
            (Moving, Tick) if cx.after(cx.level().pick(FALL)) => Shifting,
            (Shifting, Enter) => {
                self.sink(soft_drop.into(), cx);
                Moving
            }
            (Landed, Enter | Tick) if self.modern.lock.has_run_out(cx) => Attaching,
            (Holding, Enter) => {
                self.modern.queue.hold(self.piece.shape);
                cx.sound(Sound::Turn);
                Spawn
            }
            (Attaching, Enter) => self.attach(cx),
            _ => cx.idle(state),
        }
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
        self.modern.lock.reach(self.piece.corner.y);
        if !self.well.bears(self.piece) {
            return Moving;
        }
        self.modern.lock.start(cx);
        Landed
    }

    fn slide(&mut self, way: Direction, cx: &mut Context) -> State {
        let moved = self.piece.moved(way);
        if self.well.fits(moved) {
            (self.piece, self.modern.spin) = (moved, Spin::None);
            self.modern.lock.reset();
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

    fn sink(&mut self, points: u32, cx: &mut Context) {
        (self.piece, self.modern.spin) = (self.piece.moved(Direction::Down), Spin::None);
        if self.modern.goal.is_none() {
            cx.add_score(points);
        }
    }

    fn attach(&mut self, cx: &mut Context) -> State {
        let Modern { queue, tally, goal, spin, .. } = &mut self.modern;
        let rows = self.well.attach(self.piece, tinted(Cell::ON, self.piece.shape));
        let points = tally.add(rows, *spin, self.well.is_empty());
        cx.sound(if rows == 0 { Sound::Land } else { Sound::Clear });
        queue.allow_hold();
        match *goal {
            Some(goal) if tally.rows >= goal => return Won,
            Some(_) => {}
            None => {
                cx.add_score(points * cx.level().get());
                cx.set_level(cx.start_level().plus(tally.rows / ROWS_A_LEVEL));
            }
        }
        if rows == 0 && self.piece.cells().all(|at| at.y < 0) { GameOver } else { Spawn }
    }

    pub fn draw_modern(&self, state: State, screen: &mut Screen) {
        let Modern { queue, tally, goal, .. } = &self.modern;
        if matches!(state, Moving | Landed) {
            screen
                .paint(self.well.dropped(self.piece).cells(), tinted(Cell::DIM, self.piece.shape));
            screen.paint(self.piece.cells(), tinted(Cell::ON, self.piece.shape));
        }
        queue.draw(screen);
        let progress = match goal {
            Some(goal) => format!("Rows {} of {goal}", tally.rows),
            None => format!("Rows {}", tally.rows),
        };
        let later: String = queue.coming().skip(1).map(|shape| format!(" {shape:?}")).collect();
        screen.set_caption(format!("{progress}. After NEXT:{later}\n{}", tally.feat).trim_end());
    }
}
