//! Who holds which stones, and who is to answer what.

use crate::stone::Stone;
use brick_sdk::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    #[default]
    One,
    Two,
}

impl Player {
    pub fn other(self) -> Self {
        if self == Self::One { Self::Two } else { Self::One }
    }

    pub fn number(self) -> u32 {
        self as u32 + 1
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// For each player, the set of stones of which the other holds both.
    lacks: [u64; 2],
    pub turn: Player,
    /// The stone to be answered; `None` before the opening.
    pub given: Option<Stone>,
}

impl Position {
    /// How many of a stone a player holds: 0, 1 or 2.
    pub fn held(self, player: Player, stone: Stone) -> i32 {
        let lacks = |player: Player| i32::from(self.lacks[player as usize] & stone.bit() != 0);
        if stone.exists() { 1 - lacks(player) + lacks(player.other()) } else { 0 }
    }

    /// The answers that the player to move holds.
    pub fn answers(self) -> impl Iterator<Item = Stone> {
        let called_for = self.given.into_iter().flat_map(Stone::answers);
        called_for.filter(move |&stone| self.held(self.turn, stone) > 0)
    }

    /// The position once the player to move has given this stone.
    pub fn after(mut self, stone: Stone) -> Self {
        let had_both = self.held(self.turn, stone) == 2;
        let changed = if had_both { self.turn.other() } else { self.turn };
        self.lacks[changed as usize] ^= stone.bit();
        Self { turn: self.turn.other(), given: Some(stone), ..self }
    }

    /// A number that only positions with the same future share. Stones whose number is no
    /// multiple of four are left out: play never comes back to one.
    pub fn key(self) -> u128 {
        const FOURS: u64 = 0xc0_c0c0_c0c0;
        let given = self.given.map_or(0, Stone::bit) << 1 | self.turn as u64;
        u128::from(given) << 64 | u128::from(self.lacks[0] & FOURS | (self.lacks[1] & FOURS) >> 2)
    }
}
