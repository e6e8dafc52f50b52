//! Random play.

use super::Input;
use crate::{Button, Generator, HEIGHT, Point, Random, WIDTH};

/// An endless seeded stream of taps, holds, pointing and waits.
pub struct Monkey {
    dice: Generator,
    /// The longest wait: some monkeys hammer and some dawdle.
    patience: u32,
    release: Option<Button>,
    /// Start and Extra take turns in one place among the buttons.
    wants_extra: bool,
    players: u32,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        let mut dice = Generator::new(seed ^ 0x6d6f_6e6b_6579);
        let patience = [4, 12, 40][dice.below(3) as usize];
        Self { dice, patience, release: None, wants_extra: false, players: 1 }
    }

    /// With two, it changes from one player's buttons to the other's now and then.
    pub fn for_players(self, players: u32) -> Self {
        Self { players, ..self }
    }

    pub fn input(&mut self) -> Input {
        use Button::*;
        const BUTTONS: [Button; 13] =
            [Left, Left, Right, Right, Up, Up, Down, Down, Action, Action, Alt, Aux, Start];
        if let Some(button) = self.release.take() {
            return Input::Release(button);
        }
        let dice = &mut self.dice;
        if self.players > 1 && dice.chance(1, 4) {
            return Input::Player(1 + dice.below(self.players));
        }
        let mut button = BUTTONS[dice.below(BUTTONS.len() as u32) as usize];
        if button == Start {
            button = if self.wants_extra { Extra } else { Start };
            self.wants_extra = !self.wants_extra;
        }
        match dice.below(20) {
            0..8 => Input::Wait(1 + dice.below(self.patience)),
            8..16 => Input::Press(*self.release.insert(button)),
            16 => Input::Press(button),
            17..19 => Input::Release(button),
            _ => Input::PointAt(Point::new(dice.random(0..WIDTH), dice.random(0..HEIGHT))),
        }
    }
}
