//! The paddles, the bricks, and the ball between them.

use crate::ball::{ANGLES, Angle, Ball};
use brick_sdk::prelude::*;

pub const PADDLE: i32 = ANGLES.len() as i32;
const BOTTOM: i32 = HEIGHT - 1;
/// The returns that may break nothing before the paddle takes over the aiming.
const PATIENCE: u32 = 2;
const TINTS: [Tint; 5] = [Tint::Red, Tint::Orange, Tint::Yellow, Tint::Green, Tint::Purple];

/// What the ball met in one move.
#[derive(Debug, PartialEq)]
pub enum Touch {
    Nothing,
    Edge,
    Paddle,
    Bricks(u32),
    Out,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Court {
    pub bricks: Grid,
    pub ball: Ball,
    /// The paddle's left column.
    pub paddle: i32,
    /// Whether a second paddle stands in for the ceiling.
    pub double: bool,
    returns_since_a_brick: u32,
    /// Added to [`PATIENCE`] where the aiming is meant to be the player's.
    #[serde(default)]
    pub extra_patience: u32,
}

impl Default for Court {
    fn default() -> Self {
        let (bricks, ball) = Default::default();
        Self { bricks, ball, paddle: 3, double: false, returns_since_a_brick: 0, extra_patience: 0 }
    }
}

impl Court {
    pub fn slide(&mut self, side: i32) {
        self.paddle = (self.paddle + side).clamp(0, WIDTH - PADDLE);
    }

    pub fn put_ball_on_paddle(&mut self) {
        self.ball = Ball::new(Point::new(self.paddle + 1, BOTTOM - 1), ANGLES[1], -1);
    }

    /// A serve is steep, so that it comes back within easy reach.
    pub fn serve(&mut self, dice: &mut impl Random) {
        self.ball.angle = ANGLES[1 + dice.below(2) as usize];
    }

    pub fn advance(&mut self, dice: &mut impl Random) -> Touch {
        let (before, is_returned) = (self.ball, self.paddle_meets_ball());
        if is_returned {
            self.return_ball(dice);
        }
        let broken = self.ball.fly(&self.bricks);
        if !broken.is_empty() {
            broken.iter().for_each(|&at| self.bricks.set(at, false));
            self.returns_since_a_brick = 0;
            Touch::Bricks(broken.len() as u32)
        } else if self.is_paddle_row(self.ball.at.y) {
            Touch::Out
        } else if is_returned {
            Touch::Paddle
        } else if (self.ball.angle, self.ball.fall) != (before.angle, before.fall) {
            Touch::Edge
        } else {
            Touch::Nothing
        }
    }

    fn is_paddle_row(&self, y: i32) -> bool {
        y == BOTTOM || self.double && y == 0
    }

    /// The paddle's corner counts, as a brick's does.
    fn paddle_meets_ball(&self) -> bool {
        let (to, paddle) = (self.ball.next(), self.paddle..self.paddle + PADDLE);
        self.is_paddle_row(to.y) && (paddle.contains(&self.ball.at.x) || paddle.contains(&to.x))
    }

    fn return_ball(&mut self, dice: &mut impl Random) {
        self.ball.fall *= -1;
        self.ball.angle = ANGLES[(self.ball.at.x - self.paddle).clamp(0, PADDLE - 1) as usize];
        self.returns_since_a_brick += 1;
        // This ends every loop, and the hunt for the last brick.
        if self.returns_since_a_brick > PATIENCE + self.extra_patience
            && !self.would_hit(self.ball.angle)
        {
            let hit = dice.pick(ANGLES.into_iter().filter(|&angle| self.would_hit(angle)));
            self.ball.angle = hit.unwrap_or_else(|| ANGLES[dice.random(0..PADDLE) as usize]);
        }
    }

    /// Whether the ball, sent off at this angle, breaks a brick before it next needs a paddle.
    fn would_hit(&self, angle: Angle) -> bool {
        let mut ball = Ball::new(self.ball.at, angle, self.ball.fall);
        while !self.is_paddle_row(ball.at.y) {
            if !ball.fly(&self.bricks).is_empty() {
                return true;
            }
        }
        false
    }

    pub fn draw(&self, screen: &mut Screen) {
        for at in self.bricks.bricks() {
            screen.set(at, Cell::ON.tinted(TINTS[at.y as usize % TINTS.len()]));
        }
        for y in [0, BOTTOM].into_iter().filter(|&y| self.is_paddle_row(y)) {
            screen.paint((0..PADDLE).map(|x| (self.paddle + x, y)), Cell::ON.tinted(Tint::Blue));
        }
    }
}
