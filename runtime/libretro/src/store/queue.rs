//! Holds back what the last frames have stored, as running ahead and rewinding may undo them.

use super::home::Home;
use super::writer::Writer;
use brick_core::storage::StorageRequest;
use brick_sdk::SECOND;

/// In frames. RetroArch runs at most 12 ahead.
const DELAY: u64 = SECOND as u64 / 2;

struct Waiting {
    frame: u64,
    request: StorageRequest,
}

pub struct Queue {
    writer: Option<Writer>,
    /// The oldest first.
    waiting: Vec<Waiting>,
    frame: u64,
    is_read_only: bool,
}

impl Queue {
    /// With no home, nothing is written.
    pub fn new(home: Option<Home>) -> Self {
        Self { writer: home.map(Writer::start), waiting: Vec::new(), frame: 0, is_read_only: false }
    }

    pub fn set_read_only(&mut self, is_read_only: bool) {
        self.is_read_only = is_read_only;
        if is_read_only {
            self.waiting.clear();
        }
    }

    pub fn push(&mut self, request: StorageRequest) {
        if !self.is_read_only {
            self.waiting.push(Waiting { frame: self.frame, request });
        }
    }

    pub fn begin_frame(&mut self, frame: u64) {
        self.frame = frame;
        // In batches, as a record may rise at every frame.
        if frame.is_multiple_of(DELAY) {
            self.release_up_to(frame.saturating_sub(DELAY));
        }
    }

    /// A short step back undoes its frames. Any other jump leaves play that has really happened.
    pub fn jump_to(&mut self, frame: u64) {
        if self.frame.checked_sub(frame).is_some_and(|step| step <= DELAY) {
            self.waiting.retain(|waiting| waiting.frame <= frame);
        } else {
            self.release_up_to(u64::MAX);
        }
        self.frame = frame;
    }

    fn release_up_to(&mut self, frame: u64) {
        let due = self.waiting.extract_if(.., |waiting| waiting.frame <= frame);
        let batch: Vec<StorageRequest> = due.map(|waiting| waiting.request).collect();
        if let Some(writer) = self.writer.as_ref().filter(|_| !batch.is_empty()) {
            writer.write(batch);
        }
    }

    pub fn take_warnings(&self) -> Vec<String> {
        self.writer.as_ref().map(Writer::take_warnings).unwrap_or_default()
    }

    /// Returns when everything is on the disk.
    pub fn finish(&mut self) {
        self.release_up_to(u64::MAX);
        if let Some(writer) = &mut self.writer {
            writer.finish();
        }
    }
}

/// The front end may unload the library next, so the thread must end even after a panic.
impl Drop for Queue {
    fn drop(&mut self) {
        self.finish();
    }
}
