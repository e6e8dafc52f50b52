//! Which buttons are down, and when each repeats.
//!
//! The machine is generic, and so is compiled in its user's crate. What it calls on every step is
//! marked `#[inline]` to go there with it.

use crate::Button;
use serde::{Deserialize, Serialize};

/// When a held button repeats, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RepeatRate {
    pub delay: u32,
    pub rate: u32,
}

impl Default for RepeatRate {
    fn default() -> Self {
        Self { delay: 10, rate: 2 }
    }
}

/// The buttons that are down, in the order that they were pressed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Buttons(Vec<Held>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Held {
    button: Button,
    repeats_at: u32,
}

#[inline]
fn opposite(button: Button) -> Option<Button> {
    button.direction().map(|direction| direction.opposite().into())
}

impl Buttons {
    /// False if it was down already.
    #[inline]
    pub(super) fn press(&mut self, button: Button, now: u32, repeat: RepeatRate) -> bool {
        let fresh = self.0.iter().all(|held| held.button != button);
        if fresh {
            let delay = if button == Button::Start { u32::MAX } else { repeat.delay.max(1) };
            self.0.push(Held { button, repeats_at: now.saturating_add(delay) });
        }
        fresh
    }

    /// False if it was up already.
    #[inline]
    pub(super) fn release(&mut self, button: Button, now: u32, repeat: RepeatRate) -> bool {
        let Some(place) = self.0.iter().position(|held| held.button == button) else {
            return false;
        };
        self.0.remove(place);
        for held in self.0[..place].iter_mut().filter(|held| opposite(button) == Some(held.button))
        {
            held.repeats_at = held.repeats_at.max(now.saturating_add(repeat.rate.max(1)));
        }
        true
    }

    /// Whether the button in this place counts: of two opposite arrows, the later wins.
    #[inline]
    fn counts(&self, place: usize) -> bool {
        let rival = opposite(self.0[place].button);
        self.0[place + 1..].iter().all(|later| Some(later.button) != rival)
    }

    #[inline]
    fn counting(&self) -> impl Iterator<Item = &Held> {
        self.0.iter().enumerate().filter(|&(place, _)| self.counts(place)).map(|(_, held)| held)
    }

    #[inline]
    pub(super) fn mask(&self) -> u32 {
        self.counting().fold(0, |mask, held| mask | 1 << held.button as u32)
    }

    #[inline]
    pub(super) fn next_repeat(&self) -> u32 {
        self.counting().map(|held| held.repeats_at).min().unwrap_or(u32::MAX)
    }

    /// One of the buttons that repeat now, until none is left.
    #[inline]
    pub(super) fn take_repeat(&mut self, now: u32, repeat: RepeatRate) -> Option<Button> {
        let place = (0..self.0.len()).find(|&i| self.0[i].repeats_at <= now && self.counts(i))?;
        self.0[place].repeats_at = now.saturating_add(repeat.rate.max(1));
        Some(self.0[place].button)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Button> {
        self.0.iter().map(|held| held.button)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }
}
