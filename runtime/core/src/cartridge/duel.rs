//! A duel: a one-player variant runs twice from the same setup, and its rank picks the winner.
//!
//! To the rest of the console the two games are one backend with two players. So a duel is
//! recorded, saved and rewound as any other game is.

use super::backend::Backend;
use super::messages::{OwnScreen, Reply, Report, Request, Second};
use super::outcome;
use brick_sdk::host::{Fault, HeldButtons, Info, Input, Setup, Status};
use brick_sdk::parts::PerPlayer;
use brick_sdk::{Button, Rank};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The most effects, and the most tunes, in a report.
const MAX_SOUNDS: usize = 16;
const CHECKPOINT_VERSION: u32 = 1;

/// It is stored as postcard.
#[derive(Serialize, Deserialize)]
struct Checkpoint {
    version: u32,
    /// Whose inputs come next.
    player: u32,
    games: [Vec<u8>; 2],
}

struct Side {
    backend: Box<dyn Backend>,
    report: Report,
}

pub struct Duel {
    /// Each has a cartridge of its own, as a C game may keep its data in globals.
    sides: PerPlayer<Side>,
    /// Whose inputs come next.
    player: u32,
}

impl Duel {
    /// The backend that can play a setup: the one that is given, or one made with `load`.
    pub fn suited(
        backend: Box<dyn Backend>,
        setup: &Setup,
        load: impl FnOnce() -> Result<Box<dyn Backend>, Fault>,
    ) -> Result<Box<dyn Backend>, Fault> {
        let side = |backend: Box<dyn Backend>| Side { backend, report: Report::default() };
        match (backend.info().is_duel(setup), backend.is_duel()) {
            (true, false) => Ok(Box::new(Self {
                sides: PerPlayer::new(side(backend), side(load()?)),
                player: 1,
            })),
            (false, true) => load(),
            _ => Ok(backend),
        }
    }

    /// Puts the same request to both games.
    fn ask_both(
        &mut self,
        request: impl Fn(u32, &mut Box<dyn Backend>) -> Result<Report, Fault>,
    ) -> Result<(), Fault> {
        for (player, side) in self.sides.iter_mut() {
            side.report = request(player, &mut side.backend)?;
        }
        Ok(())
    }

    fn restore(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let checkpoint: Checkpoint =
            postcard::from_bytes(bytes).map_err(|_| "was given a damaged saved game")?;
        if checkpoint.version > CHECKPOINT_VERSION {
            return Err("was given a game that a newer console saved".into());
        }
        self.player = checkpoint.player.clamp(1, 2);
        self.ask_both(|player, backend| {
            backend.restore(checkpoint.games[player as usize - 1].clone())
        })
    }

    fn save(&mut self) -> Result<Result<Vec<u8>, String>, Fault> {
        let first = self.sides[1].backend.save()?;
        let second = self.sides[2].backend.save()?;
        Ok(first.and_then(|first| {
            let games = [first, second?];
            let checkpoint = Checkpoint { version: CHECKPOINT_VERSION, player: self.player, games };
            postcard::to_allocvec(&checkpoint).map_err(|_| "could not be saved".into())
        }))
    }

    /// Returns how many of the inputs were played before the duel was decided.
    fn run(&mut self, inputs: &[Input]) -> Result<usize, Fault> {
        for (used, &input) in inputs.iter().enumerate() {
            match input {
                _ if self.is_over() => return Ok(used),
                Input::Player(player) => self.player = player.clamp(1, 2),
                Input::Wait(ticks) => self.wait(ticks)?,
                Input::Press(Button::Start) | Input::Release(Button::Start) => {
                    self.give(1, input)?;
                    self.give(2, input)?;
                }
                _ => self.give(self.player, input)?,
            }
        }
        Ok(inputs.len())
    }

    fn wait(&mut self, mut ticks: u32) -> Result<(), Fault> {
        // One game's end can decide a race, and then the other must stop at just that tick.
        let is_race = matches!(self.rank(), Rank::Time | Rank::Moves);
        while ticks > 0 && !self.is_over() {
            let leap = self.due().filter(|_| is_race).map_or(ticks, |due| due.min(ticks));
            self.give(1, Input::Wait(leap))?;
            self.give(2, Input::Wait(leap))?;
            ticks -= leap;
        }
        Ok(())
    }

    /// The sounds gather in the side's report, until ours takes them.
    fn give(&mut self, player: u32, input: Input) -> Result<(), Fault> {
        let side = &mut self.sides[player];
        let mut earlier = std::mem::replace(&mut side.report, side.backend.run(vec![input])?);
        take_sounds(&mut earlier, &mut side.report);
        side.report.sounds = earlier.sounds;
        side.report.tunes = earlier.tunes;
        Ok(())
    }

    fn rank(&self) -> Rank {
        self.info().variant(self.sides[1].report.variant).map_or(Rank::Score, |it| it.rank)
    }

    fn statuses(&self) -> [Status; 2] {
        [1, 2].map(|player| self.sides[player].report.status)
    }

    fn is_over(&self) -> bool {
        outcome::of_duel(self.info(), self.rank(), self.statuses()).is_some()
    }

    fn due(&self) -> Option<u32> {
        let has_won = |status: Status| outcome::has_won(self.info(), status);
        if self.rank() == Rank::Time && self.statuses().into_iter().any(has_won) {
            // The next tick makes the other too late.
            return Some(1);
        }
        self.sides.iter().filter_map(|(_, side)| side.report.due).min()
    }

    fn held(&self) -> HeldButtons {
        let mut held = self.sides[1].report.held;
        held.follow(Input::Player(2));
        for &button in Button::ALL {
            if self.sides[2].report.held.is_down(1, button) {
                held.follow(Input::Press(button));
            }
        }
        held.follow(Input::Player(self.player));
        held
    }

    fn report(&mut self, used: usize) -> Report {
        let other = &self.sides[2].report;
        let screen = Some(OwnScreen(other.screen.clone()));
        let mut report = Report {
            second: Some(Second { status: other.status, screen, is_duel: true }),
            due: self.due(),
            held: self.held(),
            used,
            sounds: Vec::new(),
            tunes: Vec::new(),
            // A duel unlocks nothing.
            memory: None,
            ..self.sides[1].report.clone()
        };
        for (_, side) in self.sides.iter_mut() {
            take_sounds(&mut report, &mut side.report);
        }
        report
    }
}

fn take_sounds(into: &mut Report, from: &mut Report) {
    into.sounds.append(&mut from.sounds);
    into.sounds.truncate(MAX_SOUNDS);
    into.tunes.append(&mut from.tunes);
    into.tunes.truncate(MAX_SOUNDS);
}

impl Backend for Duel {
    fn info(&self) -> &Arc<Info> {
        self.sides[1].backend.info()
    }

    fn call(&mut self, request: Request) -> Result<Reply, Fault> {
        let mut used = 0;
        let mut memory = None;
        match request {
            Request::Save => return self.save().map(Reply::Saved),
            Request::Notes => return Ok(Reply::Notes(None)),
            Request::Begin(setup) => {
                self.player = 1;
                self.ask_both(|_, backend| backend.begin(Setup { players: 1, ..setup.clone() }))?;
            }
            Request::Restore(bytes) => self.restore(&bytes)?,
            Request::Recall(recalled) => {
                self.ask_both(|_, backend| backend.recall(recalled.clone()))?;
                memory = self.sides[1].report.memory.take().or(self.sides[2].report.memory.take());
            }
            Request::Run(inputs) | Request::RunAwake(inputs) => used = self.run(&inputs)?,
        }
        Ok(Reply::Report(Box::new(Report { memory, ..self.report(used) })))
    }

    fn score(&self) -> u32 {
        self.sides[1].backend.score()
    }

    fn has_died(&self) -> bool {
        self.sides.iter().any(|(_, side)| side.backend.has_died())
    }

    fn is_duel(&self) -> bool {
        true
    }
}
