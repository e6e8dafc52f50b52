//! One game under test.
#![allow(unsafe_code)]

use crate::context::{decode_memory, encode_memory};
use crate::host::tape::{self, Step};
use crate::host::{Fault, Input, Loaded, Machine, Recorder, Setup, picture, side_by_side};
use crate::parts::players::place;
use crate::{Button, Cartridge, Ending, Level, Point, Screen, Sound, States};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

/// One game under test. It displays as a picture, for snapshots.
///
/// Whatever the console would call a fault, such as an undeclared transition, panics.
pub struct Play<C> {
    cartridge: Arc<Loaded>,
    machine: Machine,
    recorder: Recorder,
    setup: Setup,
    game: PhantomData<C>,
}

#[track_caller]
fn or_panic<C: Cartridge, T>(result: Result<T, Fault>) -> T {
    match result {
        Ok(value) => value,
        Err(fault) => panic!("{} {fault}", C::LABEL.name),
    }
}

impl<C: Cartridge> Play<C> {
    /// A game that Start has just begun. `variant` and `level` count from 1.
    #[track_caller]
    pub fn start(seed: u64, variant: u32, level: u32) -> Self {
        let mut play = Self::new(Setup { seed, variant, level, ..Setup::default() });
        play.tap(Button::Start);
        play
    }

    /// The game that a tape plays. Its first lines may set `seed`, `variant`, `level`, `repeat`
    /// and each `option`; the first three are 1 otherwise.
    #[track_caller]
    pub fn tape(tape: &str) -> Self {
        Self::tape_from(Setup::default(), tape)
    }

    /// As [`tape`](Self::tape), for a cartridge that [remembers](crate::Context::memory) this from
    /// earlier games.
    #[track_caller]
    pub fn tape_with_memory(tape: &str, memory: &impl Serialize) -> Self {
        Self::tape_from(Setup { memory: encode_memory(memory), ..Setup::default() }, tape)
    }

    #[track_caller]
    fn tape_from(mut setup: Setup, tape: &str) -> Self {
        let steps = Self::parse(tape);
        let is_header = |step: &&Step| {
            step.configure(&mut setup) || matches!(step, Step::Version(_) | Step::Cartridge(_))
        };
        let header = steps.iter().take_while(is_header).count();
        let mut play = Self::new(setup);
        play.run(&steps[header..]);
        play
    }

    #[track_caller]
    pub(super) fn new(setup: Setup) -> Self {
        let cartridge = or_panic::<C, _>(Loaded::of::<C>());
        let machine = or_panic::<C, _>(Machine::new(&cartridge, setup.clone()));
        let setup = cartridge.info().fit(setup);
        assert!(
            !cartridge.info().is_duel(&setup),
            "variant {} has one player; a duel is for the console",
            setup.variant
        );
        let recorder = Recorder::new(C::LABEL.name, &setup);
        Self { cartridge, machine, recorder, setup, game: PhantomData }
    }

    #[track_caller]
    fn parse(tape: &str) -> Vec<Step> {
        match tape::parse(tape) {
            Ok(steps) => steps,
            Err(error) => panic!("the tape's {error}"),
        }
    }

    /// Plays more lines of tape.
    #[track_caller]
    pub fn play(&mut self, tape: &str) -> &mut Self {
        self.run(&Self::parse(tape))
    }

    #[track_caller]
    fn run(&mut self, steps: &[Step]) -> &mut Self {
        for step in steps {
            if let Step::Check { .. } = step {
                let second = or_panic::<C, _>(self.machine.second());
                let second = second.as_ref().map(|(score, screen)| (*score, screen.as_ref()));
                let now = tape::check(self.score(), &self.screen(), second);
                assert_eq!(*step, now, "the game no longer repeats this recording:\n{self}");
            }
            if let Step::Recall(memory) = step {
                self.machine.recall(memory.clone());
                continue;
            }
            let for_console =
                |input| matches!(input, Input::Press(Button::Pause | Button::Terminate));
            let for_game = step.inputs().next().is_some() && !step.inputs().any(for_console);
            assert!(
                for_game || matches!(step, Step::Show | Step::Check { .. }),
                "`{step}` is for the console; a test plays one game from its start"
            );
            for input in step.inputs() {
                self.input(input);
            }
        }
        self
    }

    #[track_caller]
    pub(super) fn input(&mut self, input: Input) -> &mut Self {
        self.recorder.input(input);
        or_panic::<C, _>(self.machine.input(input));
        self
    }

    /// As `input`, but every tick is sent, whatever the game has said of being idle.
    #[track_caller]
    pub(super) fn input_awake(&mut self, input: Input) {
        let Input::Wait(ticks) = input else {
            self.input(input);
            return;
        };
        for _ in 0..ticks {
            self.machine.force_tick();
            self.wait(1);
        }
    }

    /// The buttons and the pointing that follow are this player's. At first they are player 1's.
    #[track_caller]
    pub fn player(&mut self, player: u32) -> &mut Self {
        let players = self.setup.players;
        assert!((1..=players).contains(&player), "the variant has no player {player}");
        self.input(Input::Player(player))
    }

    /// Presses a button and keeps it down.
    #[track_caller]
    pub fn press(&mut self, button: Button) -> &mut Self {
        self.input(Input::Press(button))
    }

    /// Lets a button go.
    #[track_caller]
    pub fn release(&mut self, button: Button) -> &mut Self {
        self.input(Input::Release(button))
    }

    /// Presses and releases a button at once. One that is down is let go first, as by a tape.
    #[track_caller]
    pub fn tap(&mut self, button: Button) -> &mut Self {
        self.release(button).press(button).release(button)
    }

    /// Lets ticks pass.
    #[track_caller]
    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.input(Input::Wait(ticks))
    }

    /// Points at a cell, as the mouse does.
    #[track_caller]
    pub fn point_at(&mut self, at: impl Into<Point>) -> &mut Self {
        self.input(Input::PointAt(at.into()))
    }

    /// Lets time pass until `done` holds, and returns the ticks that it took.
    ///
    /// # Panics
    /// If it doesn't hold within `most` ticks.
    #[track_caller]
    pub fn wait_until(&mut self, most: u32, mut done: impl FnMut(&Self) -> bool) -> u32 {
        for ticks in 0..most {
            if done(self) {
                return ticks;
            }
            self.wait(1);
        }
        assert!(done(self), "still waiting after {most} ticks:\n{self}");
        most
    }

    /// The game's data.
    pub fn game(&self) -> &C {
        // SAFETY: the machine runs `Loaded::of::<C>()`, whose games are boxes of `C`.
        unsafe { self.machine.data().cast().as_ref() }
    }

    /// The game's data, to set up a position.
    pub fn game_mut(&mut self) -> &mut C {
        self.machine.force_tick();
        // SAFETY: as in `game`, and the machine can't run while it is borrowed.
        unsafe { self.machine.data().cast().as_mut() }
    }

    /// Sets the score, to set up a position.
    pub fn set_score(&mut self, score: u32) -> &mut Self {
        self.machine.set_score(score);
        self
    }

    /// The current state.
    pub fn state(&self) -> C::State {
        C::State::TABLE[self.machine.status().state as usize].0
    }

    /// The last eight states entered, the current one last. It shows those passed straight through.
    pub fn trail(&self) -> Vec<C::State> {
        self.machine.trail().map(|(_, state)| C::State::TABLE[state as usize].0).collect()
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.machine.ending()
    }

    /// The player that the final state names, if the game has ended in such a one.
    pub fn winner(&self) -> Option<u32> {
        self.machine.info().states[self.machine.status().state as usize].winner
    }

    /// What either player sees now. With one screen, that is the same for both.
    #[track_caller]
    pub fn screen_of(&self, player: u32) -> Screen {
        let second = (place(player) == 1).then(|| or_panic::<C, _>(self.machine.second()));
        second.flatten().and_then(|(_, screen)| screen).unwrap_or_else(|| self.screen())
    }

    /// Either player's score.
    #[track_caller]
    pub fn score_of(&self, player: u32) -> u32 {
        [self.score(), self.machine.second_score()][place(player)]
    }

    /// What the game draws now.
    #[track_caller]
    pub fn screen(&self) -> Screen {
        or_panic::<C, _>(self.machine.draw())
    }

    /// The variant, from 1.
    pub fn variant(&self) -> u32 {
        self.setup.variant
    }

    /// The level that the game began at.
    pub fn start_level(&self) -> Level {
        Level::new(self.setup.level)
    }

    /// The score.
    pub fn score(&self) -> u32 {
        self.machine.status().score
    }

    /// The level.
    pub fn level(&self) -> Level {
        Level::new(self.level_number())
    }

    /// The level, in a game with more than ten.
    pub fn level_number(&self) -> u32 {
        self.machine.status().level
    }

    /// What the cartridge [remembers](crate::Context::memory) now.
    #[track_caller]
    pub fn memory<T: DeserializeOwned + Default>(&self) -> T {
        decode_memory(self.machine.memory())
    }

    /// The tune that [loops](crate::Context::music). It is empty if none does.
    pub fn music(&self) -> &str {
        self.machine.music()
    }

    /// The pitch in hertz of each note that tones and tunes have played since this was last called,
    /// for up to 16 of those.
    pub fn take_notes(&mut self) -> Vec<u32> {
        let notes = self.machine.take_tunes().into_iter().flatten();
        notes.map(|(hertz, _)| hertz.into()).filter(|&hertz| hertz > 0).collect()
    }

    /// The ticks until the game next needs one, or `None` if it waits for the player.
    pub fn due(&self) -> Option<u32> {
        self.machine.due()
    }

    /// The ticks that the game has lasted.
    pub fn time(&self) -> u32 {
        self.machine.status().time
    }

    /// The effects played since this was last called, up to 16.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.machine.take_sounds()
    }

    /// All the input so far, as a tape that repeats the game. It can be the label's demo.
    pub fn recording(&self) -> String {
        self.recorder.tape()
    }

    /// The game as it is after being saved and resumed.
    #[track_caller]
    pub fn resumed(&self) -> Self {
        let saved = or_panic::<C, _>(self.machine.save());
        self.with(or_panic::<C, _>(Machine::restore(&self.cartridge, &saved)))
    }

    fn with(&self, machine: Machine) -> Self {
        Self {
            cartridge: self.cartridge.clone(),
            machine,
            recorder: self.recorder.clone(),
            setup: self.setup.clone(),
            game: PhantomData,
        }
    }
}

impl<C: Cartridge> Clone for Play<C> {
    fn clone(&self) -> Self {
        self.with(or_panic::<C, _>(self.machine.copy()))
    }
}

impl<C: Cartridge> fmt::Display for Play<C> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let status = self.machine.status();
        let mut values = vec![
            ("STATE", format!("{:?}", self.state())),
            ("SCORE", status.score.to_string()),
            ("LEVEL", status.level.to_string()),
            ("SPEED", status.speed.to_string()),
        ];
        let mut right = String::new();
        match or_panic::<C, _>(self.machine.second()) {
            Some((score, Some(screen))) => {
                right = picture(&screen, &[("SCORE", score.to_string())])
            }
            Some((score, None)) => values.insert(2, ("SCORE 2", score.to_string())),
            None => {}
        }
        f.write_str(&side_by_side(&picture(&self.screen(), &values), &right))
    }
}
