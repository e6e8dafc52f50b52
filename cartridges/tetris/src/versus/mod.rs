//! Versus: two games by the modern rules, which send each other garbage.

mod attack;
mod console;

use crate::modern::Gravity;
use crate::piece::Piece;
use crate::{State, State::*, Tetris, sounds};
use attack::Incoming;
use brick_sdk::parts::{PerPlayer, opponent};
use brick_sdk::{Generator, prelude::*};

/// The pieces fall a level faster after each such time, so that every game ends.
const TICKS_A_SPEED: u32 = 30 * SECOND;
/// Against the console these are times the level.
const POINTS_A_ROW_SENT: u32 = 10;
const POINTS_FOR_WINNING: u32 = 500;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Versus {
    sides: PerPlayer<Side>,
    /// It fixes every bag, so that both get the same pieces, however far apart they are.
    seed: u32,
}

/// One player's game. The console knows only one state, so each side keeps its own.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Side {
    game: Tetris,
    state: State,
    entered: u32,
    bags_dealt: u32,
    incoming: Incoming,
    rows_sent: u32,
    /// Where the console wants its piece. A person's side has none.
    plan: Option<Piece>,
}

impl Tetris {
    pub fn step_versus(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        let versus = self.versus.get_or_insert_default();
        match (state, event) {
            (Start, Press(Button::Start)) => {
                versus.seed = cx.below(u32::MAX);
                versus.enter(1, Spawn, cx);
                versus.enter(2, Spawn, cx);
                cx.set_speed(1);
                cx.music(sounds::MUSIC);
                return Competing;
            }
            (Competing, Tick) => {
                if cx.every(TICKS_A_SPEED) {
                    cx.set_speed(speed(cx));
                }
                versus.send(1, Tick, cx);
                versus.send(2, Tick, cx);
            }
            (Competing, Press(_) | Repeat(_) | Release(_)) => versus.send(cx.player(), event, cx),
            _ => return cx.idle(state),
        }
        match [1, 2].map(|player| versus.sides[player].state == GameOver) {
            [false, false] => Competing,
            [true, true] => Drawn,
            [false, true] => {
                award(1, POINTS_FOR_WINNING, cx);
                WonBy1
            }
            [true, false] => {
                award(2, POINTS_FOR_WINNING, cx);
                WonBy2
            }
        }
    }
}

impl Versus {
    /// Gives a side an event, as the console does a game.
    fn send(&mut self, player: u32, event: Event, cx: &mut Context) {
        let next = self.step(player, event, cx);
        if next != self.sides[player].state {
            self.enter(player, next, cx);
        }
    }

    fn enter(&mut self, player: u32, state: State, cx: &mut Context) {
        let side = &mut self.sides[player];
        (side.state, side.entered) = (state, cx.time());
        self.send(player, Enter, cx);
    }

    fn step(&mut self, player: u32, event: Event, cx: &mut Context) -> State {
        let side = &mut self.sides[player];
        let gravity = Gravity::at_level(speed(cx));
        side.game.modern.observe(event, cx.held_by(player, Down), cx);
        match (side.state, event, side.plan) {
            (Spawn, Enter, _) => {
                if side.game.modern.queue.needs_a_bag() {
                    let seed = u64::from(self.seed) << 32 | u64::from(side.bags_dealt);
                    side.game.modern.queue.add_bag(&mut Generator::new(seed));
                    side.bags_dealt += 1;
                }
                let state = side.game.steer_modern(Spawn, Enter, gravity, cx);
                if player > cx.players() {
                    side.plan = Some(console::plan(&side.game, cx));
                }
                state
            }
            (Moving | Landed, Tick, Some(plan)) if console::is_due(cx) => {
                console::make_move(&mut side.game, plan)
            }
            (Moving, Tick, _) if cx.reached(side.entered + side.game.fall(gravity, cx).ticks) => {
                Shifting
            }
            (Attaching, Enter, _) => self.finish_piece(player, cx),
            (state, ..) => side.game.steer_modern(state, event, gravity, cx),
        }
    }

    fn finish_piece(&mut self, player: u32, cx: &mut Context) -> State {
        let side = &mut self.sides[player];
        let clear = side.game.attach_modern(cx);
        if side.game.is_locked_out(clear) {
            return GameOver;
        }
        if clear.rows == 0 {
            side.incoming.rise(&mut side.game.well, cx);
        }
        let rows = side.incoming.cancel(attack::strength(clear));
        if rows > 0 {
            side.rows_sent += rows;
            award(player, rows * POINTS_A_ROW_SENT, cx);
            self.sides[opponent(player)].incoming.add(rows, cx);
        }
        Spawn
    }

    pub fn draw(&self, screen: &mut Screen) {
        let side = &self.sides[screen.player()];
        side.game.draw_modern(side.state, screen);
        side.incoming.draw(screen);
        screen.add_stat("SENT", format_args!("{}", side.rows_sent));
    }
}

fn speed(cx: &Context) -> u32 {
    (1 + cx.time() / TICKS_A_SPEED).min(20)
}

fn award(player: u32, points: u32, cx: &mut Context) {
    cx.add_score_for(player, points * cx.level().get());
}

#[cfg(test)]
mod tests;
