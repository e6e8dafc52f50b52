//! A stone, and the two that answer it.

use brick_sdk::prelude::*;
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Colour {
    #[default]
    Blue,
    Red,
}

/// The name of a stone. There may be no such stone, such as red 24.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stone {
    pub colour: Colour,
    pub number: i32,
}

impl Stone {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=20)
            .flat_map(|number| [Colour::Blue, Colour::Red].map(|colour| Self { colour, number }))
    }

    pub fn exists(self) -> bool {
        1 <= self.number && self.number <= 20
    }

    pub fn answers(self) -> [Self; 2] {
        let other = if self.colour == Colour::Blue { Colour::Red } else { Colour::Blue };
        [Self { number: 2 * self.number, ..self }, Self { colour: other, number: self.number - 4 }]
    }

    pub fn row(self) -> i32 {
        self.number - 1
    }

    /// Its bit in a set of stones.
    pub fn bit(self) -> u64 {
        1 << (2 * self.row() + self.colour as i32)
    }
}

impl fmt::Display for Stone {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let colour = if self.colour == Colour::Blue { "blue" } else { "red" };
        write!(f, "{colour} {}", self.number)
    }
}
