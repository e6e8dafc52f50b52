//! Messages that stand in for the caption for a few seconds.

use brick_sdk::SECOND;

const MOST: usize = 2;

struct Notice {
    text: String,
    /// The tick at which it goes.
    until: u64,
}

#[derive(Default)]
pub(super) struct Notices(Vec<Notice>);

impl Notices {
    pub(super) fn add(&mut self, text: String, now: u64) {
        let reading_time = (2 * SECOND as usize + 3 * text.len()).min(12 * SECOND as usize);
        self.0.retain(|old| old.text != text);
        self.0.push(Notice { text, until: now + reading_time as u64 });
        self.0.drain(..self.0.len().saturating_sub(MOST));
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
