//! Both players' inputs, tick by tick, and the pace at which our clock may run.
//!
//! An input belongs to the tick in which it was made, with no delay. A tick is confirmed once both
//! players' inputs for it are known. Our clock runs ahead of that, but only so far.

use super::message::{Body, MAX_INPUTS};
use brick_sdk::host::{HeldButtons, Input};
use brick_sdk::parts::{PerPlayer, opponent};
use brick_sdk::{Button, SECOND};
use std::collections::VecDeque;

/// The most ticks that our clock is ahead of the other player's inputs. There it waits.
pub const MAX_LEAD: u32 = SECOND / 2;
/// After so many ticks in a row of leading by more than the other does, we let one go by.
const PATIENCE: u32 = 10;
/// A difference of up to this much comes from rounding to ticks.
const TOLERANCE: i32 = 2;

pub struct Exchange {
    player: u32,
    /// How many ticks have been taken as confirmed. `ticks` has those that follow.
    confirmed: u32,
    ticks: PerPlayer<VecDeque<Vec<Input>>>,
    /// Our inputs in the tick that is under way.
    current: Vec<Input>,
    held: HeldButtons,
    unsent: Vec<Vec<Input>>,
    their_lead: i32,
    ticks_too_early: u32,
}

impl Exchange {
    pub fn new(player: u32) -> Self {
        Self {
            player,
            confirmed: 0,
            ticks: PerPlayer::default(),
            current: Vec::new(),
            held: HeldButtons::default(),
            unsent: Vec::new(),
            their_lead: 0,
            ticks_too_early: 0,
        }
    }

    pub fn confirmed(&self) -> u32 {
        self.confirmed
    }

    /// How many ticks our clock is ahead of the other player's inputs.
    fn lead(&self) -> i32 {
        self.ticks[self.player].len() as i32 - self.ticks[opponent(self.player)].len() as i32
    }

    pub fn is_waiting(&self) -> bool {
        self.lead() >= MAX_LEAD as i32
    }

    /// Takes our player's input. False if it changes nothing, or this tick has too many.
    pub fn input(&mut self, input: Input) -> bool {
        // A tick that stands still for long can fill up. There is always room to let go.
        let is_full = self.current.len() + Button::ALL.len() >= MAX_INPUTS;
        if is_full && !matches!(input, Input::Release(_)) || !self.held.follow(input) {
            return false;
        }
        self.current.push(input);
        true
    }

    /// What lets go of all that our player holds.
    pub fn releases(&self) -> Vec<Input> {
        self.held.releases()
    }

    /// A tick of real time has passed. Returns whether one of the game's has.
    pub fn tick(&mut self) -> bool {
        // Whoever leads by more sees more corrections, so the two are kept level.
        let is_early = self.lead() - self.their_lead > TOLERANCE;
        self.ticks_too_early = if is_early { self.ticks_too_early + 1 } else { 0 };
        if self.is_waiting() || self.ticks_too_early == PATIENCE {
            self.ticks_too_early = 0;
            return false;
        }
        let inputs = std::mem::take(&mut self.current);
        self.unsent.push(inputs.clone());
        self.ticks[self.player].push_back(inputs);
        true
    }

    /// The ticks that the other has yet to be told of.
    pub fn take_message(&mut self) -> Option<Body> {
        let ticks = std::mem::take(&mut self.unsent);
        (!ticks.is_empty()).then(|| Body::Inputs { ticks, lead: self.lead() })
    }

    /// Takes the other player's next ticks. False if they are further ahead than they may be.
    pub fn receive(&mut self, ticks: Vec<Vec<Input>>, lead: i32) -> bool {
        let most = MAX_LEAD as i32;
        self.their_lead = lead.clamp(-most, most);
        self.ticks[opponent(self.player)].extend(ticks);
        self.lead() >= -most
    }

    /// Both players' inputs for the next tick, once they are known.
    pub fn confirm(&mut self) -> Option<PerPlayer<Vec<Input>>> {
        if self.ticks.iter().any(|(_, ticks)| ticks.is_empty()) {
            return None;
        }
        self.confirmed += 1;
        Some(PerPlayer::new(self.ticks[1].pop_front()?, self.ticks[2].pop_front()?))
    }

    /// All that our player has done since the last confirmed tick, with the waits between.
    pub fn unconfirmed(&self) -> Vec<Input> {
        let mut inputs = Vec::new();
        for tick in &self.ticks[self.player] {
            inputs.extend(tick);
            inputs.push(Input::Wait(1));
        }
        inputs.extend(&self.current);
        inputs
    }
}
