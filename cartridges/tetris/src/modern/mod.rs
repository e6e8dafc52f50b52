//! The rules of today's games. This file has what Modern, Sprint, Marathon, Ultra and Dig each aim
//! at; how a piece moves is in `steering`.

mod garbage;
mod gravity;
mod handling;
pub mod kicks;
mod lock;
mod pace;
mod queue;
mod scoring;
mod steering;

pub use gravity::Gravity;
pub use scoring::{Clear, Spin};

use crate::label::{DIG, MARATHON, MODERN, SPRINT, ULTRA};
use crate::{State, State::*, Tetris, sounds};
use brick_sdk::prelude::*;
use garbage::Garbage;
use handling::Handling;
use lock::LockDelay;
use pace::Pace;
use queue::{Queue, tinted};
use scoring::Tally;

const ROWS_A_LEVEL: u32 = 10;
const SPRINT_ROWS: u32 = 40;
const ULTRA_TIME: u32 = 120 * SECOND;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Modern {
    pub queue: Queue,
    pub lock: LockDelay,
    pub tally: Tally,
    variant: u32,
    /// The rows that win, if any do.
    goal: Option<u32>,
    /// What the piece's last move was, if it was a turn.
    spin: Spin,
    /// Whether Down was pressed for this piece, and is still held. One held over from the last
    /// piece doesn't count.
    soft_drop: bool,
    handling: Handling,
    pace: Pace,
    #[serde(skip_serializing_if = "Garbage::is_unused")]
    garbage: Garbage,
}

impl Modern {
    pub fn is_unused(&self) -> bool {
        self.queue.coming().next().is_none()
    }

    /// Call it before each step.
    pub fn observe(&mut self, event: Event, holds_down: bool, cx: &Context) {
        // Set every time, as games that were saved by the first release lack it.
        self.variant = cx.variant();
        self.soft_drop &= holds_down;
        if event == Tick {
            self.pace.watch_clock(cx);
        }
    }

    fn earns_points(&self) -> bool {
        matches!(self.variant, MODERN | MARATHON | ULTRA)
    }
}

impl Tetris {
    pub fn step_modern(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        if state != Start {
            self.modern.observe(event, cx.held(Down), cx);
            if !self.modern.earns_points() {
                cx.score_time(cx.time());
            }
        }
        let gravity = Gravity::at_level(cx.level_number());
        match (state, event) {
            (Start, Press(Button::Start)) => {
                self.modern.goal = goal(cx);
                self.top_up_garbage(cx);
                cx.music(sounds::MUSIC);
                Spawn
            }
            (Moving | Landed, Tick) if cx.variant() == ULTRA && cx.reached(ULTRA_TIME) => Won,
            (Moving, Tick) if cx.after(self.fall(gravity, cx).ticks) => Shifting,
            (Attaching, Enter) => self.finish_piece(cx),
            _ => self.steer_modern(state, event, gravity, cx),
        }
    }

    fn finish_piece(&mut self, cx: &mut Context) -> State {
        let clear = self.attach_modern(cx);
        if self.modern.earns_points() {
            cx.add_score(clear.points * cx.level_number());
        }
        if self.modern.goal.is_some_and(|goal| self.rows_done() >= goal) {
            return Won;
        }
        let levels_earned = self.modern.tally.rows / ROWS_A_LEVEL;
        match cx.variant() {
            MODERN => cx.set_level(cx.start_level().plus(levels_earned)),
            // A higher start doesn't add to it, so that 150 rows end at level 15.
            MARATHON => raise_level(1 + levels_earned, cx),
            _ => {}
        }
        self.top_up_garbage(cx);
        if self.is_locked_out(clear) { GameOver } else { Spawn }
    }

    fn top_up_garbage(&mut self, cx: &mut Context) {
        if let (DIG, Some(total)) = (cx.variant(), self.modern.goal) {
            self.modern.garbage.top_up(total, &mut self.well, cx);
        }
    }

    /// The rows that count towards the goal.
    fn rows_done(&self) -> u32 {
        match self.modern.variant {
            DIG => self.modern.garbage.cleared(&self.well),
            _ => self.modern.tally.rows,
        }
    }

    pub fn draw_modern(&self, state: State, screen: &mut Screen) {
        let Modern { queue, tally, variant, goal, pace, .. } = &self.modern;
        self.well.draw(screen);
        if matches!(state, Moving | Landed) {
            screen
                .paint(self.well.dropped(self.piece).cells(), tinted(Cell::DIM, self.piece.shape));
            screen.paint(self.piece.cells(), tinted(Cell::ON, self.piece.shape));
        }
        queue.draw(screen);
        let rows = match goal {
            Some(goal) => format!("{} of {goal}", self.rows_done()),
            None => format!("{}", self.rows_done()),
        };
        screen.add_stat("ROWS", format_args!("{rows}"));
        pace.draw((*variant == ULTRA).then_some(ULTRA_TIME), screen);
        if *variant > SPRINT {
            return screen.set_caption(tally.feat.trim_end());
        }
        // Modern and Sprint were released with this caption, and their tapes check it.
        let later: String =
            queue.coming().skip(1).flat_map(|shape| [' ', shape.letter()]).collect();
        screen.set_caption(format!("Rows {rows}. After NEXT:{later}\n{}", tally.feat).trim_end());
    }
}

fn goal(cx: &Context) -> Option<u32> {
    match cx.variant() {
        SPRINT => Some(SPRINT_ROWS),
        // "endless" is no number.
        MARATHON => cx.option("goal").parse().ok(),
        DIG => cx.option("rows").parse().ok(),
        _ => None,
    }
}

fn raise_level(number: u32, cx: &mut Context) {
    let before = cx.level_number();
    cx.set_level_number(number.max(before));
    if cx.level_number() > before {
        cx.sound(Sound::LevelUp);
    }
}
