//! Restart and Rewind can cost a good game, so one short press of either does nothing.

use crate::input::{Control, Source};
use brick_sdk::SECOND;
use serde::{Deserialize, Serialize};

const REWIND_HOLD: u32 = SECOND / 4;
const RESTART_HOLD: u32 = SECOND / 2;
/// How long a second press is waited for.
const PATIENCE: u32 = 2 * SECOND;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct SlipGuard(Option<FirstPress>);

#[derive(Clone, Serialize, Deserialize)]
struct FirstPress {
    control: Control,
    /// The tick at which it counts, while it is still down.
    held_until: Option<u64>,
    forgotten_at: u64,
}

/// A pad's shoulder button is easily brushed twice. Keys need a second press to count, as most
/// terminals can't tell that one is held.
pub(super) fn takes_second_press(control: Control, source: Source) -> bool {
    control == Control::Restart || matches!(source, Source::Key(_))
}

impl SlipGuard {
    /// The control that has been pressed once.
    pub(super) fn waiting(&self) -> Option<Control> {
        self.0.as_ref().map(|first| first.control)
    }

    /// Whether this press counts, as the second of two.
    pub(super) fn press(&mut self, control: Control, may_be_second: bool, now: u64) -> bool {
        if may_be_second && self.waiting() == Some(control) {
            self.clear();
            return true;
        }
        let hold = if control == Control::Rewind { REWIND_HOLD } else { RESTART_HOLD };
        let held_until = Some(now + u64::from(hold));
        self.0 = Some(FirstPress { control, held_until, forgotten_at: now + u64::from(PATIENCE) });
        false
    }

    pub(super) fn release(&mut self, control: Control) {
        if let Some(first) = self.0.as_mut().filter(|first| first.control == control) {
            first.held_until = None;
        }
    }

    pub(super) fn clear(&mut self) {
        self.0 = None;
    }

    /// Returns the control that has been held for long enough by now.
    pub(super) fn advance(&mut self, now: u64) -> Option<Control> {
        let is_due = self.due().is_some_and(|due| due <= now);
        let first = self.0.take_if(|_| is_due)?;
        first.held_until.map(|_| first.control)
    }

    /// The tick at which to [`advance`](Self::advance).
    pub(super) fn due(&self) -> Option<u64> {
        self.0.as_ref().map(|first| first.held_until.unwrap_or(first.forgotten_at))
    }
}
