//! The only randomness that a game may use.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use std::ops::{Range, RangeInclusive};

/// Seeded random numbers. In a game they come from [`Context`](crate::Context).
///
/// Every method is defined by [`below`](Self::below), as its description says, and will never
/// change: a seed gives the same game on every machine and in every version.
///
/// ```
/// # use brick_sdk::{Generator, Random};
/// let mut dice = Generator::new(7);
/// assert!(dice.below(6) < 6);
/// ```
pub trait Random {
    /// A number from 0 up to but not including `bound`, each as likely. A bound of 0 gives 0.
    fn below(&mut self, bound: u32) -> u32;

    /// A number in the range: its start plus `below` its length. Called on a
    /// [`Context`](crate::Context::random) or a [`Generator`], it takes `0..=9` too.
    ///
    /// # Panics
    /// If the range is empty.
    #[track_caller]
    fn random(&mut self, range: Range<i32>) -> i32 {
        range.draw(|bound| self.below(bound))
    }

    /// True `times` in `out_of`: whether `below(out_of)` is less than `times`.
    fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    /// The item at `below` their number, or `None` (and no draw) if there are none.
    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len() as u32) as usize))
    }

    /// Shuffles: from the last item down to the second, swaps item `i` with `below(i + 1)`.
    fn shuffle<T>(&mut self, items: &mut [T]) {
        for i in (1..items.len()).rev() {
            items.swap(i, self.below(i as u32 + 1) as usize);
        }
    }
}

/// The two kinds of range that a number can be drawn from. Games can't name or implement it.
#[diagnostic::on_unimplemented(
    message = "`random` takes a range of i32 with both ends, as in `0..10` or `0..=9`",
    note = "for one of a list's items, use `pick`"
)]
pub trait NumberRange {
    #[track_caller]
    fn draw(self, below: impl FnOnce(u32) -> u32) -> i32;
}

impl NumberRange for Range<i32> {
    fn draw(self, below: impl FnOnce(u32) -> u32) -> i32 {
        assert!(!self.is_empty(), "there is no number in {self:?}");
        self.start.wrapping_add_unsigned(below(self.end.abs_diff(self.start)))
    }
}

impl NumberRange for RangeInclusive<i32> {
    fn draw(self, below: impl FnOnce(u32) -> u32) -> i32 {
        assert!(!self.is_empty(), "there is no number in {self:?}");
        let (first, last) = self.into_inner();
        first.wrapping_add_unsigned(below(last.abs_diff(first).saturating_add(1)))
    }
}

/// The console's generator, for tests and tools: xoshiro256++, seeded through SplitMix64.
///
/// `below(n)` is the top 64 bits of the 128-bit product of `n` and the next output. Its bias is
/// under one part in four thousand million.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    /// The generator that a game with this seed gets.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// As [`Random::random`], from `0..10` or from `0..=9`.
    #[track_caller]
    pub fn random(&mut self, range: impl NumberRange) -> i32 {
        range.draw(|bound| self.below(bound))
    }

    pub(crate) fn next(&mut self) -> u64 {
        self.0.next_u64()
    }
}

impl Random for Generator {
    fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.next()) * u128::from(bound)) >> 64) as u32
    }
}
