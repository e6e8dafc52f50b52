//! The handheld's four lives.

use super::Explosion;
use crate::{Cell, Context, Point, Screen};
use serde::{Deserialize, Serialize};

/// Four lives, shown in the NEXT box, and the [`Explosion`] that ends each.
///
/// ```
/// # use brick_sdk::prelude::*;
/// # states! { Crashed => [Spawn, GameOver], Spawn => [Crashed], GameOver => lost }
/// # struct Game { car: Point, lives: Lives }
/// # impl Game { fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
/// match (state, event) {
///     (Crashed, Enter) => {
///         self.lives.explode(self.car, cx);
///         Crashed
///     }
///     (Crashed, Tick) if self.lives.burn(cx) => self.lives.if_any(Spawn, GameOver),
///     _ => cx.idle(state),
/// }
/// # } }
/// # fn main() {}
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lives {
    left: u8,
    blast: Explosion,
}

impl Default for Lives {
    fn default() -> Self {
        Self { left: 4, blast: Explosion::default() }
    }
}

impl Lives {
    /// How many are left, counting the one in play.
    pub const fn left(self) -> u32 {
        self.left as u32
    }

    /// Takes one away, quietly.
    pub const fn lose(&mut self) {
        self.left = self.left.saturating_sub(1);
    }

    /// Takes one away, and starts an explosion around `centre`.
    pub fn explode(&mut self, centre: impl Into<Point>, cx: &mut Context) {
        self.lose();
        self.blast = Explosion::start(centre, cx);
    }

    /// Moves the explosion on, on a tick, and says whether it is over.
    pub fn burn(&mut self, cx: &Context) -> bool {
        self.blast.burn(cx)
    }

    /// Whether none is left.
    pub const fn are_gone(self) -> bool {
        self.left == 0
    }

    /// The state to go on in: `again` while a life is left, and then `over`.
    pub fn if_any<S>(self, again: S, over: S) -> S {
        if self.are_gone() { over } else { again }
    }

    /// Draws a brick for each along the top of the NEXT box, and the explosion over the field.
    /// Call it last.
    pub fn draw(self, screen: &mut Screen) {
        screen.paint_next((0..i32::from(self.left)).map(|x| (x, 0)), Cell::ON);
        self.blast.draw(screen);
    }
}
