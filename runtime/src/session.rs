//! A console with its store and its recording: what every front end runs.

use crate::console::Console;
use crate::store::Writer;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

pub struct Session {
    pub console: Console,
    pub writer: Writer,
    recording: Option<(PathBuf, File)>,
    /// Whether the recording could not be written in full.
    pub recording_failed: bool,
}

impl Session {
    pub fn new(console: Console, writer: Writer) -> Self {
        Self { console, writer, recording: None, recording_failed: false }
    }

    /// Records everything from now on as a tape.
    pub fn record_to(&mut self, path: &Path) -> Result<()> {
        let file = File::create(path).with_context(|| format!("can't write {}", path.display()))?;
        self.recording = Some((path.into(), file));
        self.console.start_recording();
        Ok(())
    }

    /// Whether [`save`](Self::save) has something new to store.
    pub fn is_unsaved(&self) -> bool {
        self.console.is_unsaved() || self.console.has_recorded_input()
    }

    /// Has the game in play and the recording written, so that a kill would lose nothing so far.
    pub fn save(&mut self) {
        if self.console.is_unsaved() {
            self.console.save();
        }
        let lines = self.console.take_recording();
        if let Some((path, file)) = &mut self.recording
            && let Err(error) = file.write_all(lines.as_bytes())
        {
            self.writer
                .warn(format!("can't write {}: {error}; the recording ends", path.display()));
            (self.recording, self.recording_failed) = (None, true);
        }
    }

    /// Stores everything, and waits until it is on the disk.
    pub fn close(&mut self) {
        self.console.switch_off();
        self.save();
        self.writer.finish();
    }
}
