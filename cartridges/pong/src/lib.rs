//! Pong: get the ball past the other paddle.
#![forbid(unsafe_code)]

mod ball;

use ball::Ball;
use brick_sdk::parts::{PerPlayer, big_text, opponent};
use brick_sdk::prelude::*;

states! {
    Start => [Serving],
    /// The goals are on show, and the ball waits.
    Serving => [Rally],
    Rally => [Goal],
    /// The ball has passed a paddle.
    Goal => [Serving, WonBy1, WonBy2],
    WonBy1 => won_by_1,
    WonBy2 => won_by_2,
}

const GOALS_TO_WIN: u32 = 5;
const PADDLE_ROWS: PerPlayer<i32> = PerPlayer::new(HEIGHT - 1, 0);
const MUSIC: &str = "t132 c3/8 r g3 r c3 r bb3 g3 | ab2 r eb3 r bb2 r f3 d3";

#[derive(Clone, Default, Serialize, Deserialize)]
struct Pong {
    /// The middle column of each paddle.
    paddles: PerPlayer<i32>,
    goals: PerPlayer<u32>,
    ball: Ball,
    /// How often the ball has been hit since the serve.
    returns: u32,
}

impl Cartridge for Pong {
    type State = State;
    const LABEL: Label = Label::new("pong", "Pong")
        .help(
            "Get the ball past the console's paddle. Left and Right move yours, at the bottom. \
             Its ends send the ball off at an angle. Five goals win a set, and the next is a \
             level harder.",
        )
        .variants(&[
            Variant::new("Against the console"),
            Variant::new("Two players").two_players().help(
                "Get the ball past a friend's paddle. Player 1 is at the bottom. Left and Right \
                 move your paddle, and its ends send the ball off at an angle. Five goals win.",
            ),
        ])
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                self.paddles = PerPlayer::new(WIDTH / 2, WIDTH / 2);
                cx.music(MUSIC);
                Serving
            }
            (Serving, Enter) => {
                let receiver = self.ball.receiver();
                let at = Point::new(WIDTH / 2, if receiver == 1 { 1 } else { HEIGHT - 2 });
                self.ball = Ball::new(at, cx.random(-2..=2), receiver);
                self.returns = 0;
                Serving
            }
            (Serving | Rally, Press(Left) | Repeat(Left)) => self.slide(cx.player(), -1, state),
            (Serving | Rally, Press(Right) | Repeat(Right)) => self.slide(cx.player(), 1, state),
            (Serving, Tick) if cx.after(SECOND) => Rally,
            (Rally, Tick) if cx.every(self.ticks_a_row(cx)) => self.fly(cx),
            (Goal, Tick) if cx.after(SECOND / 2) => self.count_goal(cx),
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        if state == Start {
            return;
        }
        for (player, tint, goals_row) in [(1, Tint::Blue, 11), (2, Tint::Red, 4)] {
            let paddle = (-1..=1).map(|x| (self.paddles[player] + x, PADDLE_ROWS[player]));
            screen.paint(paddle, Cell::ON.tinted(tint));
            if !matches!(state, Rally | Goal) {
                let goals = self.goals[player].to_string();
                screen.paint(big_text(&goals, (4, goals_row)), Cell::DIM.tinted(tint));
            }
        }
        screen.set(self.ball.at(), if state == Goal { Cell::BLINK } else { Cell::ON });
        screen.add_stat("GOALS", format!("{} : {}", self.goals[1], self.goals[2]));
    }
}

impl Pong {
    fn slide(&mut self, player: u32, by: i32, state: State) -> State {
        self.paddles[player] = (self.paddles[player] + by).clamp(1, WIDTH - 2);
        state
    }

    /// A long rally gets faster, so that it ends.
    fn ticks_a_row(&self, cx: &Context) -> u32 {
        cx.level().pace(6, 3).saturating_sub(self.returns / 6).max(2)
    }

    fn fly(&mut self, cx: &mut Context) -> State {
        if cx.players() == 1 {
            self.steer_console(cx);
        }
        let (receiver, ahead) = (self.ball.receiver(), self.ball.moved());
        if ahead.at().y != PADDLE_ROWS[receiver] {
            self.ball = ahead;
            return Rally;
        }
        // A paddle returns a ball that touches it, or would run into its corner.
        let offsets = [self.ball.at(), ahead.at()].map(|at| at.x - self.paddles[receiver]);
        let Some(offset) = offsets.into_iter().find(|offset| offset.abs() <= 1) else {
            self.ball = ahead;
            cx.play(if receiver == 1 { "t200 e4/16 c4 g3/8" } else { "t200 c5/16 e5 g5/8" });
            return Goal;
        };
        let angle = 3 * offset + cx.random(-1..=1);
        self.ball = Ball::new(self.ball.at(), angle, opponent(receiver)).moved();
        self.returns += 1;
        cx.tone(if receiver == 1 { 440 } else { 330 }, 4);
        cx.add_score_for(receiver, cx.level().get());
        Rally
    }

    /// The console follows a ball that comes its way, and more closely at each level. It doesn't
    /// look ahead, so a steep shot can outrun it.
    fn steer_console(&mut self, cx: &mut Context) {
        if self.ball.receiver() == 2 && cx.chance(cx.level().pace(25, 85), 100) {
            self.slide(2, (self.ball.at().x - self.paddles[2]).signum(), Rally);
        }
    }

    fn count_goal(&mut self, cx: &mut Context) -> State {
        let scorer = opponent(self.ball.receiver());
        self.goals[scorer] += 1;
        cx.add_score_for(scorer, 10 * cx.level().get());
        match (scorer, self.goals[scorer]) {
            (_, ..GOALS_TO_WIN) => Serving,
            (2, _) => WonBy2,
            _ if cx.players() == 2 || cx.level() == Level::LAST => WonBy1,
            _ => {
                self.goals = PerPlayer::default();
                cx.set_level(cx.level().plus(1));
                Serving
            }
        }
    }
}

export!(Pong);

#[cfg(test)]
mod tests;
