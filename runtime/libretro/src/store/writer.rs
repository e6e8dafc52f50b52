//! The thread that writes the files, so that a slow memory card holds up no frame.

use super::home::Home;
use super::records::{self, NewRecord};
use super::{disk, saves};
use anyhow::Result;
use brick_core::storage::StorageRequest;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

pub struct Writer {
    /// `None` once it has finished.
    thread: Option<(Sender<Vec<StorageRequest>>, JoinHandle<()>)>,
    warnings: Receiver<String>,
}

impl Writer {
    pub fn start(home: Home) -> Self {
        let (sender, batches) = mpsc::channel();
        let (warner, warnings) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut files = Files { home, last_order: 0 };
            let mut has_warned = false;
            for batch in batches {
                // A full disk would fail again every few seconds.
                if let (Err(error), false) = (files.write_all(batch), has_warned) {
                    has_warned = true;
                    let _ = warner.send(format!("{error:#}"));
                }
            }
        });
        Self { thread: Some((sender, thread)), warnings }
    }

    pub fn write(&self, batch: Vec<StorageRequest>) {
        if let Some((sender, _)) = &self.thread {
            let _ = sender.send(batch);
        }
    }

    pub fn take_warnings(&self) -> Vec<String> {
        self.warnings.try_iter().collect()
    }

    /// Returns when everything is written.
    pub fn finish(&mut self) {
        if let Some((sender, thread)) = self.thread.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

struct Files {
    home: Home,
    /// Of the game that was written last. The next may come in the same millisecond.
    last_order: u64,
}

impl Files {
    /// Goes on after an error, and returns the first.
    fn write_all(&mut self, batch: Vec<StorageRequest>) -> Result<()> {
        let mut new_records = Vec::new();
        let mut others = Vec::new();
        for request in batch {
            match request {
                StorageRequest::Record { record, tape, .. } => {
                    new_records.push(NewRecord { record, tape });
                }
                _ => others.push(request),
            }
        }
        // A finished game's file goes only once its score is safe.
        let mut result = records::write(&self.home, new_records);
        for request in others {
            let written = self.write(request);
            result = result.and(written);
        }
        result
    }

    fn write(&mut self, request: StorageRequest) -> Result<()> {
        let home = &self.home;
        match request {
            StorageRequest::WriteSave(mut game) => {
                self.last_order = game.info.order.max(disk::millis()).max(self.last_order + 1);
                game.info.order = self.last_order;
                game.info.date = disk::date();
                saves::write(home, &game)
            }
            StorageRequest::DeleteSave(save) => saves::delete(home, &save),
            StorageRequest::Memory { cartridge, memory, .. } => {
                home.write_memory(&cartridge, &memory)
            }
            StorageRequest::LastTape(tape) => home.write_last_tape(&tape),
            StorageRequest::LastPlayed(last) => home.write_last_played(&last),
            StorageRequest::Settings(entries) => home.change_settings(&entries),
            // These are about other consoles, and a front end runs one at a time.
            StorageRequest::CloseSave(_) | StorageRequest::CheckMemory { .. } => Ok(()),
            StorageRequest::ListSaves { .. }
            | StorageRequest::OpenSave(_)
            | StorageRequest::ListScores
            | StorageRequest::ReadTape(_)
            | StorageRequest::Record { .. } => Ok(()),
        }
    }
}
