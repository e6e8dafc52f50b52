//! Asks for a pad's buttons in turn.

use super::layout::{PadLayout, Signal};
use super::report::Id;
use crate::input::control::Control;
use brick_sdk::SECOND;
use serde::{Deserialize, Serialize};

/// A small pad may go without those after the first `NEEDED`.
const ASKED: [Control; 12] = [
    Control::LEFT,
    Control::RIGHT,
    Control::UP,
    Control::DOWN,
    Control::ACTION,
    Control::START,
    Control::TERMINATE,
    Control::ALT,
    Control::AUX,
    Control::Rewind,
    Control::Help,
    Control::EXTRA,
];
const NEEDED: usize = 7;

/// With no answer for so many ticks, it is cancelled. A player with only the pad has no other way out.
const PATIENCE: u64 = 10 * SECOND as u64;

#[derive(Clone, Serialize, Deserialize)]
pub struct PadSetup {
    /// The pad that answers: the first to be touched.
    pub pad: Option<Id>,
    layout: PadLayout,
    answered: usize,
    pub(super) cancelled_at: u64,
}

impl PadSetup {
    pub fn new(now: u64) -> Self {
        Self { pad: None, layout: PadLayout::default(), answered: 0, cancelled_at: now + PATIENCE }
    }

    /// What to tell the player.
    pub fn question(&self) -> String {
        let wanted = match ASKED[self.answered] {
            Control::ACTION => "A, the main button".into(),
            Control::TERMINATE => "Select".into(),
            control if control.is_arrow() || control == Control::START => control.label(),
            control => format!("a button for {}", control.label()),
        };
        let skip = "\n\nTo skip it, press a button that you have used already.";
        let skip = if self.answered < NEEDED { "" } else { skip };
        let step = format!("{} of {}", self.answered + 1, ASKED.len());
        format!("{step}\n\nOn the gamepad, press {wanted}.{skip}\n\nTo cancel, wait ten seconds.")
    }

    /// Takes a part that went down. After the last answer, returns the layout.
    pub fn answer(&mut self, pad: Id, signal: Signal, now: u64) -> Option<PadLayout> {
        let control = ASKED[self.answered];
        let used = self.layout.control(signal).is_some();
        // An analogue trigger rests at the low end of its axis.
        let resting = signal.low && self.answered >= 4 && !used;
        let answering_pad = *self.pad.get_or_insert(pad);
        if pad != answering_pad || resting || (used && self.answered < NEEDED) {
            return None;
        }
        if !used {
            self.layout.bind(control, &[signal]);
        }
        self.cancelled_at = now + PATIENCE;
        self.answered += 1;
        (self.answered == ASKED.len()).then(|| self.layout.clone())
    }
}
