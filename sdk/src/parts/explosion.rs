//! The handheld's explosion.

use super::Sprite;
use crate::{Cell, Context, HEIGHT, Point, Screen, Sound, WIDTH};
use serde::{Deserialize, Serialize};

const BLAST: Sprite = Sprite::new(&["#####"; 5]);
const FRAMES: [Sprite; 3] = [
    Sprite::new(&[".....", "..#..", ".###.", "..#..", "....."]),
    Sprite::new(&[".....", ".#.#.", "..#..", ".#.#.", "....."]),
    Sprite::new(&["#.#.#", ".....", "#...#", ".....", "#.#.#"]),
];
const TICKS_A_FRAME: u32 = 6;
const LENGTH: u32 = 9;

/// A 5×5 blast that flickers for 0.9 s, in a state of its own.
///
/// ```
/// # use brick_sdk::prelude::*;
/// # states! { Crashed => [Spawn], Spawn => [Crashed] }
/// # struct Game { car: Point, blast: Explosion }
/// # impl Game { fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
/// match (state, event) {
///     (Crashed, Enter) => {
///         self.blast = Explosion::start(self.car, cx);
///         Crashed
///     }
///     (Crashed, Tick) if self.blast.burn(cx) => Spawn,
///     _ => cx.idle(state),
/// }
/// # } }
/// # fn main() {}
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explosion {
    corner: Point,
    began: u32,
    frames_left: u32,
}

impl Explosion {
    /// A blast around `centre`, moved to lie on the field. It plays [`Sound::Crash`].
    pub fn start(centre: impl Into<Point>, cx: &mut Context) -> Self {
        cx.sound(Sound::Crash);
        let centre = centre.into();
        let (x, y) = (centre.x.clamp(2, WIDTH - 3), centre.y.clamp(2, HEIGHT - 3));
        Self { corner: Point::new(x - 2, y - 2), began: cx.time(), frames_left: LENGTH }
    }

    /// Moves it on, on a tick, and says whether it is over.
    pub fn burn(&mut self, cx: &Context) -> bool {
        while self.frames_left > 0 && cx.reached(self.frame_ends()) {
            self.frames_left -= 1;
        }
        self.frames_left == 0
    }

    fn frame_ends(self) -> u32 {
        self.began.saturating_add((self.frames_done() + 1) * TICKS_A_FRAME)
    }

    fn frames_done(self) -> u32 {
        LENGTH.saturating_sub(self.frames_left)
    }

    /// Draws it over what is there. One that is over, or the default one, draws nothing.
    pub fn draw(self, screen: &mut Screen) {
        if self.frames_left > 0 {
            let frame = FRAMES[self.frames_done() as usize % FRAMES.len()];
            screen.paint(BLAST.at(self.corner), Cell::OFF);
            screen.paint(frame.at(self.corner), Cell::ON);
        }
    }
}
