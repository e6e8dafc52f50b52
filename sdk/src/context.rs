//! The console, as a game sees it during a step.

use crate::abi::LentContext;
use crate::notes::{self, Beat};
use crate::parts::players::place;
use crate::random::NumberRange;
use crate::{Button, GameOption, Level, Random, Sound, States};
use serde::{Serialize, de::DeserializeOwned};

/// The ticks in a second.
pub const SECOND: u32 = 60;

/// Time, the score, the level, options, held buttons, sound, memory, and (through [`Random`])
/// random numbers.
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
    pub(crate) options: &'static [GameOption],
}

impl Context<'_> {
    /// Whether the game's time is a multiple of `ticks`: a steady beat, whatever the state.
    ///
    /// A `match` takes one arm, so ask for two beats that may coincide in the same arm.
    /// `brickconsole check` points out one whose every beat goes to an earlier arm.
    #[track_caller]
    pub fn every(&self, ticks: u32) -> bool {
        let (now, ticks) = (self.raw.time, ticks.max(1));
        notes::asked(Beat { period: ticks, time: now, entered: self.raw.entered });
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

    /// A random number from `0..10` or from `0..=9`, which are the same. [`Random`] has more.
    ///
    /// # Panics
    /// If the range is empty.
    #[track_caller]
    pub fn random(&mut self, range: impl NumberRange) -> i32 {
        range.draw(|bound| self.below(bound))
    }

    /// The variant being played, from 1, in the order of the label.
    pub fn variant(&self) -> u32 {
        self.raw.variant
    }

    /// How many [players](crate::Variant::two_players) the variant has: 1 or 2.
    pub fn players(&self) -> u32 {
        self.raw.players
    }

    /// The player whose button or mouse this event is about: 1 or 2. An `Enter` has the player of
    /// the event that led to it. A tick and Start are player 1's.
    pub fn player(&self) -> u32 {
        self.raw.player
    }

    /// Whether that player has a button down. Of two opposite arrows, only the later counts.
    pub fn held(&self, button: Button) -> bool {
        self.raw.held & 1 << button as u32 != 0
    }

    /// As [`held`](Self::held), for either player.
    #[track_caller]
    pub fn held_by(&self, player: u32, button: Button) -> bool {
        self.raw.held_by[place(player)] & 1 << button as u32 != 0
    }

    /// Either player's score. The console as an opponent is player 2.
    #[track_caller]
    pub fn score_of(&self, player: u32) -> u32 {
        [self.raw.score, self.raw.score_2][place(player)]
    }

    /// Adds to either player's score.
    #[track_caller]
    pub fn add_score_for(&mut self, player: u32, points: u32) {
        self.set_score_for(player, self.score_of(player).saturating_add(points));
    }

    /// Sets either player's score.
    #[track_caller]
    pub fn set_score_for(&mut self, player: u32, score: u32) {
        match place(player) {
            0 => self.raw.score = score,
            _ => self.raw.score_2 = score,
        }
    }

    /// The score. With two players, this and the other methods that name none mean player 1's.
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
        self.change_level(level.get());
    }

    /// Sets the level to the starting level, plus one for every `points` of the score.
    pub fn level_up_every(&mut self, points: u32) {
        self.change_level(self.start_level_number().saturating_add(self.score() / points.max(1)));
    }

    fn change_level(&mut self, number: u32) {
        let before = self.level_number();
        self.set_level_number(number);
        if self.level_number() > before {
            self.sound(Sound::LevelUp);
        }
    }

    /// As [`start_level`](Self::start_level), for a game with more than ten levels.
    pub fn start_level_number(&self) -> u32 {
        self.raw.start_level
    }

    /// As [`level`](Self::level), for a game with more than ten levels.
    pub fn level_number(&self) -> u32 {
        self.raw.level
    }

    /// Goes to a level, in silence. It is held to those that the label declares.
    pub fn set_level_number(&mut self, number: u32) {
        self.raw.level = number.clamp(1, self.raw.level_count);
    }

    /// The player's choice for one of the label's [options](GameOption).
    ///
    /// # Panics
    /// If the label has no option of that name.
    #[track_caller]
    pub fn option(&self, name: &str) -> &'static str {
        let Some(place) = self.options.iter().position(|option| option.name == name) else {
            panic!("the label has no option `{name}`; declare it with Label::options");
        };
        self.options[place].choices[self.raw.option(place as u32) as usize]
    }

    /// What the cartridge last [remembered](Self::remember), in this game or an earlier one. At
    /// first that is `T::default()`.
    ///
    /// Read it afresh before you change it: when a saved game is resumed, later games may have
    /// changed it. For `draw`, copy what is to show into a field.
    ///
    /// # Panics
    /// If what was remembered is no `T`. So give a field that you add later `#[serde(default)]`.
    #[track_caller]
    pub fn memory<T: DeserializeOwned + Default>(&self) -> T {
        decode_memory(&self.raw.memory())
    }

    /// Keeps a value for later games, such as the levels that are solved. It can take up to 16 KiB.
    ///
    /// The console stores it at once, unless the game is a replay, a demo, practice or a test.
    ///
    /// ```
    /// # use brick_sdk::prelude::*;
    /// #[derive(Default, Serialize, Deserialize)]
    /// struct Progress { wins: u32 }
    ///
    /// fn count_a_win(cx: &mut Context) {
    ///     let mut progress: Progress = cx.memory();
    ///     progress.wins += 1;
    ///     cx.remember(&progress);
    /// }
    /// ```
    #[track_caller]
    pub fn remember<T: Serialize>(&mut self, value: &T) {
        self.raw.remember(&encode_memory(value));
    }

    /// Sets the panel's SPEED, from 1 to 99. Until then, or after 0, it follows the level.
    pub fn set_speed(&mut self, speed: u32) {
        self.raw.speed = speed;
    }

    /// Plays an effect.
    pub fn sound(&mut self, sound: Sound) {
        self.raw.sound(sound as u32);
    }

    /// Plays one note, of 20 to 8,000 hertz and up to ten seconds.
    pub fn tone(&mut self, hertz: u32, ticks: u32) {
        self.raw.tone(hertz, ticks);
    }

    /// Plays a tune once, as an effect: `cx.play("t180 c5/8 e5 g5 c6/4.")`.
    ///
    /// | Word | Means |
    /// | --- | --- |
    /// | `c4`, `f#5`, `bb3` | A note: a letter, perhaps sharp or flat, and an octave from 1 to 8. |
    /// | `r` | A rest. |
    /// | `c4/8`, `r/2.` | With a length: 1, 2, 4, 8, 16 or 32 to a whole note, and a dot for half as much again. It holds until the next. At first it is 4. |
    /// | `t140` | The tempo from here, in 30 to 480 quarter notes a minute. At first it is 120. |
    ///
    /// Spaces or bar lines go between words. A tune has up to 4 KiB, and a bad note is a fault.
    pub fn play(&mut self, tune: &str) {
        self.raw.play(tune);
    }

    /// Loops a [tune](Self::play) under the effects, until the game ends or sets another. `""`
    /// stops it, and the tune that is looping already goes on. It is heard only by players who have
    /// music switched on, and not in a pause.
    pub fn music(&mut self, tune: &str) {
        self.raw.music(tune);
    }
}

#[track_caller]
pub(crate) fn encode_memory<T: Serialize>(value: &T) -> Vec<u8> {
    match cbor4ii::serde::to_vec(Vec::new(), value) {
        Ok(bytes) => bytes,
        Err(error) => panic!("the value can't be remembered: {error}"),
    }
}

#[track_caller]
pub(crate) fn decode_memory<T: DeserializeOwned + Default>(bytes: &[u8]) -> T {
    if bytes.is_empty() {
        return T::default();
    }
    match cbor4ii::serde::from_slice(bytes) {
        Ok(value) => value,
        Err(error) => panic!(
            "what it remembered is no {}: {error}; give a new field #[serde(default)]",
            std::any::type_name::<T>()
        ),
    }
}

impl Random for Context<'_> {
    fn below(&mut self, bound: u32) -> u32 {
        self.raw.random(bound)
    }
}
