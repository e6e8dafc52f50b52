//! The picture of a game over a network. It runs ahead of the confirmed game, on a cartridge of its
//! own, and guesses that the other player holds just what they did. It is only ever shown and heard.

use crate::cartridge::{Backend, Report};
use brick_sdk::Button;
use brick_sdk::host::{Fault, Input, Setup};

pub struct Prediction {
    backend: Box<dyn Backend>,
    player: u32,
    /// In a duel nothing that the other does can change our game. So this plays ours alone, and is
    /// never wrong.
    pub is_duel: bool,
    pub report: Report,
}

impl Prediction {
    /// Of a game that Start has just begun. `None` if it could never be corrected.
    pub fn new(mut backend: Box<dyn Backend>, setup: &Setup, player: u32) -> Option<Self> {
        let is_duel = backend.info().is_duel(setup);
        if !is_duel && !backend.info().can_save {
            return None;
        }
        let player = if is_duel { 1 } else { player };
        backend.begin(Setup { players: 1, ..setup.clone() }).ok()?;
        let start = [Input::Press(Button::Start), Input::Release(Button::Start)];
        let report = backend.run([&start[..], &[Input::Player(player)]].concat()).ok()?;
        Some(Self { backend, player, is_duel, report })
    }

    /// Plays our player's next inputs and ticks.
    pub fn run(&mut self, inputs: Vec<Input>) -> Result<(), Fault> {
        self.report = self.backend.run(inputs)?;
        Ok(())
    }

    /// Goes back to the confirmed game, and plays again what our player has done since.
    pub fn roll_back(&mut self, checkpoint: Vec<u8>, since: &[Input]) -> Result<(), Fault> {
        self.backend.restore(checkpoint)?;
        self.run([&[Input::Player(self.player)], since].concat())
    }
}
