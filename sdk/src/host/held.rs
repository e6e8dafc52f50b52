//! Whose buttons a stream of inputs is about, and which of them it has left down.

use super::Input;
use crate::Button;
use crate::parts::PerPlayer;
use serde::{Deserialize, Serialize};

/// The player whose button it counts as, when `player` presses it. Start, Pause and Terminate act
/// for both, so there is one of each, and that is player 1's.
pub fn owner(player: u32, button: Button) -> u32 {
    if matches!(button, Button::Start | Button::Pause | Button::Terminate) { 1 } else { player }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldButtons {
    is_second: bool,
    /// A bit for each button.
    down: PerPlayer<u32>,
}

impl HeldButtons {
    /// The player whose inputs come next.
    pub fn player(&self) -> u32 {
        1 + u32::from(self.is_second)
    }

    pub fn is_down(&self, player: u32, button: Button) -> bool {
        self.down[owner(player, button)] & 1 << button as u32 != 0
    }

    /// Takes in an input. False if it changes nothing, as a press of a button that is down.
    pub fn follow(&mut self, input: Input) -> bool {
        let before = *self;
        let player = self.player();
        match input {
            Input::Press(button) => self.down[owner(player, button)] |= 1 << button as u32,
            Input::Release(button) => self.down[owner(player, button)] &= !(1 << button as u32),
            Input::Player(player) => self.is_second = player == 2,
            Input::Wait(_) | Input::PointAt(_) => return true,
        }
        *self != before
    }

    /// The inputs that let every button go, and leave it player 1's turn to speak.
    pub fn releases(mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        for player in [2, 1] {
            for &button in Button::ALL {
                if owner(player, button) == player && self.is_down(player, button) {
                    inputs.extend([Input::Player(player), Input::Release(button)]);
                }
            }
        }
        inputs.push(Input::Player(1));
        inputs.retain(|&input| self.follow(input));
        inputs
    }
}
