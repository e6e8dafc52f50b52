//! What the console is told as its window's focus comes and goes.

use crate::platform::desktop::Focus;
use brick_core::Event;
use std::time::Duration;

/// A volume key takes the keyboard for a moment. A screen lock or an overview keeps it.
const LONGEST_GRAB: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct FocusWatch {
    /// What the console was last told.
    is_in_background: Option<bool>,
    grabbed_at: Option<Duration>,
}

impl FocusWatch {
    pub(super) fn follow(&mut self, focus: Focus, now: Duration) -> Vec<Event> {
        self.grabbed_at = (focus == Focus::Grabbed).then(|| self.grabbed_at.unwrap_or(now));
        let is_long_grab = self.grabbed_at.is_some_and(|time| now >= time + LONGEST_GRAB);
        let is_in_background = focus == Focus::Elsewhere || is_long_grab;
        match (self.is_in_background.replace(is_in_background), is_in_background) {
            (before, now) if before == Some(now) => Vec::new(),
            (Some(false), true) => vec![Event::FocusLost, Event::Background(true)],
            // A window that has yet to get the focus has lost none.
            _ => vec![Event::Background(is_in_background)],
        }
    }

    /// When to [`follow`](Self::follow) again, if nothing happens.
    pub(super) fn due(&self) -> Option<Duration> {
        let grabbed_at = self.grabbed_at.filter(|_| self.is_in_background != Some(true));
        grabbed_at.map(|time| time + LONGEST_GRAB)
    }
}
