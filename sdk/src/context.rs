//! The console, as a game sees it during a step.

use crate::abi::LentContext;
use crate::{Button, Level, Random, Sound, States};

/// The ticks in a second.
pub const SECOND: u32 = 60;

/// Time, the score, the level, held buttons, sound, and (through [`Random`]) random numbers.
///
/// # Time
/// Ask for the time in the guard of a [`Tick`](crate::Event::Tick) rule, and end the `match` with
/// [`idle`](Self::idle). The console then sleeps until one of the timers is due.
///
/// ```
/// # use brick_sdk::prelude::*;
/// # states! { Falling => [Resting], Resting => [Falling] }
/// fn step(state: State, event: Event, cx: &mut Context) -> State {
///     match (state, event) {
///         (Falling, Tick) if cx.every(cx.level().pace(30, 6)) => Resting,
///         (Resting, Tick) if cx.after(2 * SECOND) => Falling,
///         _ => cx.idle(state),
///     }
/// }
/// # fn main() {}
/// ```
#[derive(Debug)]
pub struct Context<'a> {
    pub(crate) raw: LentContext<'a>,
}

impl Context<'_> {
    /// Whether the game's time is a multiple of `ticks`: a steady beat, whatever the state.
    ///
    /// A `match` takes one arm, so ask for two beats that may coincide in the same arm.
    pub fn every(&self, ticks: u32) -> bool {
        let (now, ticks) = (self.raw.time, ticks.max(1));
        self.wake_by((now - now % ticks).saturating_add(ticks));
        now.is_multiple_of(ticks)
    }

    /// Whether `ticks` have passed since the current state was entered.
    pub fn after(&self, ticks: u32) -> bool {
        self.reached(self.raw.entered.saturating_add(ticks))
    }

    /// Whether the game's [`time`](Self::time) has come to `time`: a deadline.
    pub fn reached(&self, time: u32) -> bool {
        let reached = self.raw.time >= time;
        if !reached {
            self.wake_by(time);
        }
        reached
    }

    /// The ticks since the game began. Pauses don't count.
    pub fn time(&self) -> u32 {
        self.wake_by(self.raw.time + 1);
        self.raw.time
    }

    /// Says that there is nothing more to do for now, and returns `state`.
    ///
    /// After a tick that ends here, the console sends no more until a button is used or one of
    /// the timers that this step asked for is due. So a game that waits costs nothing.
    pub fn idle<S: States>(&mut self, state: S) -> S {
        self.raw.idle = 1;
        state
    }

    fn wake_by(&self, time: u32) {
        self.raw.wake.set(self.raw.wake.get().min(time));
    }

    /// The variant being played, from 1, in the order of the label.
    pub fn variant(&self) -> u32 {
        self.raw.variant
    }

    /// The player whose button this event is about, from 1. All buttons are player 1's today.
    pub fn player(&self) -> u32 {
        self.raw.player
    }

    /// Whether a button is down. Of two opposite arrows, only the later counts.
    pub fn held(&self, button: Button) -> bool {
        self.raw.held & 1 << button as u32 != 0
    }

    /// The score.
    pub fn score(&self) -> u32 {
        self.raw.score
    }

    /// Adds to the score.
    pub fn add_score(&mut self, points: u32) {
        self.set_score(self.score().saturating_add(points));
    }

    /// Sets the score.
    pub fn set_score(&mut self, score: u32) {
        self.raw.score = score;
    }

    /// Sets the score of a variant that ranks by [time](crate::Rank::Time). It is kept in
    /// hundredths of a second, and shown as a time.
    pub fn score_time(&mut self, ticks: u32) {
        self.set_score(u32::try_from(u64::from(ticks) * 100 / 60).unwrap_or(u32::MAX));
    }

    /// The level that the player chose in the menu.
    pub fn start_level(&self) -> Level {
        Level::new(self.raw.start_level)
    }

    /// The level now.
    pub fn level(&self) -> Level {
        Level::new(self.raw.level)
    }

    /// Sets the level. If it rises, [`Sound::LevelUp`] plays.
    pub fn set_level(&mut self, level: Level) {
        if level > self.level() {
            self.sound(Sound::LevelUp);
        }
        self.raw.level = level.get();
    }

    /// Sets the level to the starting level, plus one for every `points` of the score.
    pub fn level_up_every(&mut self, points: u32) {
        self.set_level(self.start_level().plus(self.score() / points.max(1)));
    }

    /// Sets the panel's SPEED, from 1 to 99. Until then, or after 0, it follows the level.
    pub fn set_speed(&mut self, speed: u32) {
        self.raw.speed = speed;
    }

    /// Plays an effect.
    pub fn sound(&mut self, sound: Sound) {
        self.raw.sound(sound as u32);
    }
}

impl Random for Context<'_> {
    fn below(&mut self, bound: u32) -> u32 {
        self.raw.random(bound)
    }
}
