//! What each of two players has.

use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// A value for each of two players, indexed by the player's number: 1 or 2.
///
/// ```
/// use brick_sdk::parts::{PerPlayer, opponent};
///
/// let mut lives = PerPlayer::new(3, 3);
/// lives[opponent(1)] -= 1;
/// assert!(lives.iter().eq([(1, &3), (2, &2)]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PerPlayer<T>([T; 2]);

impl<T> PerPlayer<T> {
    /// Player 1's value, and player 2's.
    pub const fn new(first: T, second: T) -> Self {
        Self([first, second])
    }

    /// Each player's number, with the value.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        (1..).zip(&self.0)
    }

    /// The same, to change the values.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (u32, &mut T)> {
        (1..).zip(&mut self.0)
    }
}

impl<T> Index<u32> for PerPlayer<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, player: u32) -> &T {
        &self.0[place(player)]
    }
}

impl<T> IndexMut<u32> for PerPlayer<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, player: u32) -> &mut T {
        &mut self.0[place(player)]
    }
}

/// The other player's number.
///
/// # Panics
/// If `player` is neither 1 nor 2, as does all else that takes a player's number.
#[track_caller]
pub fn opponent(player: u32) -> u32 {
    [2, 1][place(player)]
}

#[inline]
#[track_caller]
pub(crate) fn place(player: u32) -> usize {
    assert!(matches!(player, 1 | 2), "there is no player {player}; they are 1 and 2");
    player as usize - 1
}
