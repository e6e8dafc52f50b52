//! One game over a network.
//!
//! The console's own game is given only confirmed ticks. So its tape, its checks and its result are
//! the same on both sides, and nothing that lasts comes from a guess. A prediction runs ahead of
//! it for the picture, and is rolled back whenever the other player turns out to have acted.

use crate::cartridge::Second;
use crate::console::Console;
use crate::frame::{Frame, Mode};
use crate::net::connection::NONSENSE;
use crate::net::exchange::{Exchange, MAX_LEAD};
use crate::net::message::{Body, Check, is_for_play};
use crate::net::prediction::Prediction;
use crate::sound::Tune;
use crate::tape::{CHECK_EVERY, Tape};
use brick_sdk::SECOND;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Input, Setup};
use brick_sdk::parts::{PerPlayer, opponent};
use std::collections::VecDeque;

const MISMATCH: &str = "The two consoles no longer show the same game, so it has ended. Their \
                        copies of it differ, or it doesn't play the same way twice.";
/// An honest console is never more checks behind, or ahead.
const MAX_CHECKS: usize = 4;
/// The game has stood still for this long before the player is told why.
const NOTICEABLE: u32 = SECOND / 3;

/// A sound that the prediction has made, and that the confirmed game is to make in silence.
struct Heard {
    tune: Tune,
    /// The tick after which it is taken to have been a wrong guess.
    until: u32,
}

pub(super) struct Round {
    player: u32,
    exchange: Exchange,
    prediction: Option<Prediction>,
    /// What the prediction has yet to be given.
    unpredicted: Vec<Input>,
    heard: Vec<Heard>,
    /// Those that have yet to be compared.
    checks: PerPlayer<VecDeque<Check>>,
    has_ended: bool,
    has_given_tape: bool,
    pauses: u32,
    ticks_waited: u32,
    pub(super) wants_again: PerPlayer<bool>,
    pub(super) messages: Vec<Body>,
    pub(super) sounds: Vec<Tune>,
}

impl Round {
    /// Begins the game on the console, whose chosen cartridge is the one for it.
    pub(super) fn begin(console: &mut Console, setup: Setup, player: u32) -> Self {
        let backend = console.loader().load(&console.entry().id);
        let prediction = backend.ok().and_then(|backend| Prediction::new(backend, &setup, player));
        console.begin_online(setup, player);
        Self {
            player,
            exchange: Exchange::new(player),
            prediction,
            unpredicted: Vec::new(),
            heard: Vec::new(),
            checks: PerPlayer::default(),
            has_ended: false,
            has_given_tape: false,
            pauses: 0,
            ticks_waited: 0,
            wants_again: PerPlayer::default(),
            messages: Vec::new(),
            sounds: Vec::new(),
        }
    }

    pub(super) fn confirmed(&self) -> u32 {
        self.exchange.confirmed()
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether both have come to the same end. Until then our clock runs on, or else a console
    /// that has not ended would wait for ever, and never find the mismatch.
    pub(super) fn is_settled(&self) -> bool {
        self.has_ended && self.checks[self.player].is_empty()
    }

    /// The game's tape, with at most so many ticks. It is given only once.
    pub(super) fn take_tape(&mut self, console: &mut Console, ticks: Option<u32>) -> Option<Tape> {
        if std::mem::replace(&mut self.has_given_tape, true) {
            return None;
        }
        console.online_tape(ticks.unwrap_or(u32::MAX))
    }

    pub(super) fn is_paused(&self) -> bool {
        self.pauses % 2 == 1 && !self.has_ended
    }

    /// Whether the game stands still for want of the other player's inputs.
    pub(super) fn is_waiting(&self) -> bool {
        self.ticks_waited >= NOTICEABLE && !self.has_ended
    }

    pub(super) fn input(&mut self, input: Input) {
        let counts =
            is_for_play(input) && (!self.is_paused() || matches!(input, Input::Release(_)));
        if counts && !self.has_ended && self.exchange.input(input) {
            self.unpredicted.push(input);
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        self.set_pauses(self.pauses.saturating_add(1));
        self.messages.push(Body::Pause(self.pauses));
    }

    /// If both press Pause at once, both count the same one.
    fn set_pauses(&mut self, count: u32) {
        self.pauses = self.pauses.max(count);
        self.ticks_waited = 0;
        for release in self.exchange.releases() {
            self.input(release);
        }
    }

    pub(super) fn ask_for_rematch(&mut self) {
        if !std::mem::replace(&mut self.wants_again[self.player], true) {
            self.messages.push(Body::Again);
        }
    }

    /// So many real ticks have passed.
    pub(super) fn advance(&mut self, ticks: u32) {
        if self.is_paused() || self.is_settled() {
            return;
        }
        for _ in 0..ticks.min(2 * MAX_LEAD) {
            if self.exchange.tick() {
                self.unpredicted.push(Input::Wait(1));
                self.ticks_waited = 0;
            } else {
                self.ticks_waited = self.ticks_waited.saturating_add(1);
            }
        }
        self.messages.extend(self.exchange.take_message());
    }

    /// Takes a message from the other player. An error says why the game can't go on.
    pub(super) fn receive(&mut self, body: Body) -> Result<(), &'static str> {
        let other = opponent(self.player);
        match body {
            Body::Inputs { ticks, lead } => {
                return self.exchange.receive(ticks, lead).then_some(()).ok_or(NONSENSE);
            }
            Body::Check(_) if self.checks[other].len() == MAX_CHECKS => return Err(NONSENSE),
            Body::Check(check) => self.checks[other].push_back(check),
            Body::Pause(count) if count <= self.pauses.saturating_add(1) => self.set_pauses(count),
            Body::Again => self.wants_again[other] = true,
            _ => return Err(NONSENSE),
        }
        Ok(())
    }

    /// Plays the ticks that are confirmed by now, and brings the prediction up to date.
    pub(super) fn update(&mut self, console: &mut Console) -> Result<(), &'static str> {
        self.predict();
        let has_other_acted = self.confirm(console);
        if self.has_ended {
            self.prediction = None;
        }
        if let Some(prediction) = self.prediction.as_mut().filter(|it| !it.is_duel)
            && has_other_acted
        {
            let since = self.exchange.unconfirmed();
            let rolled_back = console.checkpoint().map(|bytes| prediction.roll_back(bytes, &since));
            if !matches!(rolled_back, Some(Ok(()))) {
                self.prediction = None;
            }
        }
        self.play_new_sounds(console);
        self.compare_checks()
    }

    fn predict(&mut self) {
        let inputs = std::mem::take(&mut self.unpredicted);
        let Some(prediction) = self.prediction.as_mut().filter(|_| !inputs.is_empty()) else {
            return;
        };
        if prediction.run(inputs).is_err() {
            // A guess may lead where the game never goes. If it does go there, it has the fault too.
            self.prediction = None;
            return;
        }
        let until = self.exchange.confirmed() + MAX_LEAD;
        for tune in Tune::take_from(&mut prediction.report) {
            self.sounds.push(tune.clone());
            self.heard.push(Heard { tune, until });
        }
    }

    /// Returns whether the other player did anything in those ticks.
    fn confirm(&mut self, console: &mut Console) -> bool {
        let mut has_other_acted = false;
        while let Some(inputs) = self.exchange.confirm() {
            if self.has_ended {
                continue;
            }
            has_other_acted |= !inputs[opponent(self.player)].is_empty();
            for (player, inputs) in inputs.iter() {
                console.input(Input::Player(player));
                for &input in inputs {
                    console.input(input);
                }
            }
            console.input(Input::Player(1));
            console.input(Input::Wait(1));
            self.has_ended = console.sync() != Mode::Playing;
            if self.has_ended || self.confirmed().is_multiple_of(CHECK_EVERY) {
                self.add_check(console);
            }
        }
        has_other_acted
    }

    fn add_check(&mut self, console: &mut Console) {
        let tick = self.confirmed();
        let check = match console.exact_check() {
            Some(Step::Check { score, digest }) => Check { tick, score, digest },
            // It has had a fault, as the other's must have.
            _ => Check { tick, score: 0, digest: 0 },
        };
        self.checks[self.player].push_back(check);
        self.messages.push(Body::Check(check));
    }

    fn compare_checks(&mut self) -> Result<(), &'static str> {
        while self.checks.iter().all(|(_, checks)| !checks.is_empty()) {
            if self.checks[1].pop_front() != self.checks[2].pop_front() {
                return Err(MISMATCH);
            }
        }
        if self.checks[self.player].len() > MAX_CHECKS { Err(NONSENSE) } else { Ok(()) }
    }

    /// Those of the confirmed game that the prediction has not made already.
    fn play_new_sounds(&mut self, console: &mut Console) {
        for tune in console.take_sounds() {
            match self.heard.iter().position(|heard| heard.tune == tune) {
                Some(place) => _ = self.heard.remove(place),
                None => self.sounds.push(tune),
            }
        }
        self.heard.retain(|heard| heard.until >= self.exchange.confirmed());
    }

    /// Puts the prediction in the place of the confirmed game. The mode and the winner stay.
    pub(super) fn show_in(&self, frame: &mut Frame) {
        let Some(two) = &mut frame.two_players else { return };
        if self.is_paused() {
            frame.mode = Mode::Paused;
            two.modes = [Mode::Paused; 2];
        }
        let Some(Prediction { report, is_duel, .. }) = &self.prediction else { return };
        let second = if *is_duel && self.player == 2 {
            Some((report.status, Some(&report.screen)))
        } else {
            frame.screen = report.screen.clone();
            frame.score = report.status.score;
            frame.level = report.status.level;
            frame.speed = report.status.speed;
            let second = report.second.as_ref().filter(|_| !is_duel);
            second.map(|second: &Second| (second.status, second.screen()))
        };
        if let Some((status, screen)) = second {
            two.screen = screen.cloned();
            two.score = status.score;
            two.level = status.level;
            two.speed = status.speed;
        }
    }
}
