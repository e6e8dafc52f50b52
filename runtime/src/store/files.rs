//! Does what the core asks of storage, in one home.

use super::home::Home;
use super::memories::Memories;
use super::saves::Saves;
use super::{disk, last_played, records, settings};
use anyhow::Result;
use brick_core::storage::StorageRequest;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

/// No console that is running holds the lock for nearly so long.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

pub struct Files {
    home: Home,
    pub saves: Saves,
    pub memories: Memories,
    /// We have waited for the lock in vain, and don't wait again until it has been free.
    lock_is_stuck: bool,
}

impl Files {
    pub fn new(home: &Home) -> Self {
        Self {
            home: home.clone(),
            saves: Saves::new(home),
            memories: Memories::default(),
            lock_is_stuck: false,
        }
    }

    /// Carries out a request that has no reply.
    pub fn write(&mut self, request: StorageRequest, warn: impl Fn(String)) -> Result<()> {
        let home = self.home.clone();
        // A saved game has a lock of its own. The other files are shared by every console.
        let _lock = match request {
            StorageRequest::WriteSave(_)
            | StorageRequest::CloseSave(_)
            | StorageRequest::DeleteSave(_) => None,
            _ => self.lock(&home.data)?,
        };
        match request {
            StorageRequest::WriteSave(game) => self.saves.write(*game),
            StorageRequest::CloseSave(save) => {
                self.saves.close(&save);
                Ok(())
            }
            StorageRequest::DeleteSave(save) => self.saves.delete(&save),
            StorageRequest::Record { record, tape, finished } => {
                records::write(&home, record, tape, finished)
            }
            StorageRequest::Memory { cartridge, loaded, memory } => {
                if let Some(warning) = self.memories.write(&home, cartridge, &loaded, memory)? {
                    warn(warning);
                }
                Ok(())
            }
            StorageRequest::LastTape(tape) => {
                disk::replace(&home.tapes().join("last.tape"), tape.to_string().as_bytes())
            }
            StorageRequest::LastPlayed(last) => last_played::write(&home, &last),
            StorageRequest::Settings(entries) => settings::write(&home, &entries),
            StorageRequest::ListSaves { .. }
            | StorageRequest::CheckMemory { .. }
            | StorageRequest::ListScores
            | StorageRequest::ReadTape(_)
            | StorageRequest::OpenSave(_) => Ok(()),
        }
    }

    /// Keeps other consoles from writing. `None` if a stopped one has the lock: to write all the
    /// same risks less than to drop a score.
    pub fn lock(&mut self, folder: &Path) -> Result<Option<File>> {
        let patience = if self.lock_is_stuck { Duration::ZERO } else { LOCK_PATIENCE };
        let lock = disk::lock_within(&folder.join(disk::LOCK), patience)?;
        self.lock_is_stuck = lock.is_none();
        Ok(lock)
    }
}
