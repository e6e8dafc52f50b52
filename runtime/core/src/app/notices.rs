//! Messages that stand in for the caption for a few seconds.

use brick_sdk::SECOND;
use serde::{Deserialize, Serialize};

const MOST: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
struct Notice {
    text: String,
    /// The ticks at which it came, and goes.
    since: u64,
    until: u64,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Notices(Vec<Notice>);

impl Notices {
    pub(super) fn add(&mut self, text: String, now: u64) {
        let reading_time = (2 * SECOND as usize + 3 * text.len()).min(12 * SECOND as usize);
        // One that tells of work in progress gives way to the result.
        self.0.retain(|old| old.text != text && !old.text.ends_with('…'));
        self.0.push(Notice { text, since: now, until: now + reading_time as u64 });
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    /// The player has moved on in a menu, which a long notice may cover.
    pub(super) fn dismiss(&mut self, now: u64) {
        self.0.retain(|notice| now.saturating_sub(notice.since) < u64::from(SECOND));
    }

    pub(super) fn text(&self, now: u64) -> Option<String> {
        let shown = self.0.iter().filter(|notice| notice.until > now);
        let lines: Vec<&str> = shown.map(|notice| notice.text.as_str()).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// The tick at which the next one goes.
    pub(super) fn due(&self, now: u64) -> Option<u64> {
        self.0.iter().map(|notice| notice.until).filter(|&until| until > now).min()
    }
}
