//! What a console knows of its storage, in a save state.

use super::memory::Memories;
use super::{Record, SaveInfo, SavedGame, Scores, Storage};
use crate::tape::Tape;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct StorageState {
    records: Vec<Record>,
    memories: Memories,
    saves: Vec<(String, Vec<Listed>)>,
    copies: Vec<GameCopy>,
    next_id: u32,
    has_host: bool,
}

/// A [`SaveInfo`] leaves its id out of its own form, as that is the name of its file.
#[derive(Serialize, Deserialize)]
struct Listed {
    id: String,
    info: SaveInfo,
}

#[derive(Serialize, Deserialize)]
struct GameCopy {
    listed: Listed,
    tape: Tape,
    checkpoint: Option<Vec<u8>>,
}

impl Listed {
    fn of(info: &SaveInfo) -> Self {
        Self { id: info.id.clone(), info: info.clone() }
    }

    fn into_info(self) -> SaveInfo {
        SaveInfo { id: self.id, ..self.info }
    }
}

impl StorageState {
    /// The games are still listed, and can be opened from the host's storage.
    pub(crate) fn drop_copies(&mut self) {
        self.copies.clear();
    }
}

impl Storage {
    /// The host must have taken the requests.
    pub(crate) fn save_state(&self) -> StorageState {
        let mut saves = Vec::new();
        for (cartridge, listed) in &self.saves {
            saves.push((cartridge.clone(), listed.iter().map(Listed::of).collect()));
        }
        let copy = |game: &SavedGame| GameCopy {
            listed: Listed::of(&game.info),
            tape: game.tape.clone(),
            checkpoint: game.checkpoint.clone(),
        };
        StorageState {
            records: self.scores.records.clone(),
            memories: self.memories.clone(),
            saves,
            copies: self.copies.values().map(copy).collect(),
            next_id: self.next_id,
            has_host: self.has_host,
        }
    }

    pub(crate) fn from_state(state: StorageState) -> Self {
        let StorageState { records, memories, saves, copies, next_id, has_host } = state;
        let scores = Scores { records, damaged: false };
        let mut storage = Self { scores, memories, next_id, has_host, ..Self::default() };
        for (cartridge, listed) in saves {
            storage.set_saves(cartridge, listed.into_iter().map(Listed::into_info).collect());
        }
        for GameCopy { listed, tape, checkpoint } in copies {
            let info = listed.into_info();
            storage.copies.insert(info.id.clone(), SavedGame { info, tape, checkpoint });
        }
        storage
    }
}
