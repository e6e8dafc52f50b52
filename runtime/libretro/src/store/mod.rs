//! Does what the core asks of storage, in a way that suits a console that goes back in time.
//!
//! What the player does in a session is part of its state, so an answer never comes from a file
//! that a later frame has written: each file is read once. And a frame may be one that the front
//! end only tries, so what it stores waits in a [`Queue`] until it can no longer be taken back.

mod disk;
mod home;
mod queue;
mod records;
mod saves;
mod writer;

pub use home::Home;

use anyhow::Result;
use brick_core::settings::Settings;
use brick_core::storage::{LastPlayed, Record, SaveInfo, SavedGame, Scores};
use brick_core::storage::{StorageReply, StorageRequest};
use brick_core::tape::Tape;
use queue::Queue;
use saves::StoredGame;
use std::collections::BTreeMap;

pub struct Store {
    /// `None` if the front end has no folder for us. Then nothing outlasts the session.
    home: Option<Home>,
    queue: Queue,
    /// As the session began.
    scores: Scores,
    /// By id, as each was first asked for.
    cartridges: BTreeMap<String, StoredCartridge>,
    /// By id, each game as this session last saved it.
    new_games: BTreeMap<String, SavedGame>,
    /// By the name of its file, the tape of each record that this session has set.
    new_tapes: BTreeMap<String, Tape>,
    warnings: Vec<String>,
}

struct StoredCartridge {
    games: Vec<StoredGame>,
    memory: Vec<u8>,
}

impl Store {
    pub fn open(home: Option<Home>) -> Self {
        let mut store = Self {
            queue: Queue::new(home.clone()),
            home,
            scores: Scores::default(),
            cartridges: BTreeMap::new(),
            new_games: BTreeMap::new(),
            new_tapes: BTreeMap::new(),
            warnings: Vec::new(),
        };
        if store.home.is_none() {
            store.warnings.push("No score is kept, as the front end has no save folder.".into());
        }
        store.scores = store.read(records::read);
        store
    }

    /// What can't be read gets a warning, and counts as absent.
    fn read<T: Default>(&mut self, read: impl FnOnce(&Home, &mut Vec<String>) -> Result<T>) -> T {
        let Some(home) = &self.home else { return T::default() };
        read(home, &mut self.warnings).unwrap_or_else(|error| {
            self.warnings.push(format!("{error:#}"));
            T::default()
        })
    }

    pub fn scores(&self) -> Scores {
        self.scores.clone()
    }

    pub fn settings(&mut self) -> Settings {
        self.read(Home::read_settings)
    }

    pub fn last_played(&mut self) -> Option<LastPlayed> {
        self.read(|home, _| home.read_last_played())
    }

    /// Carries out a request, and gives its answer if it has one.
    pub fn serve(&mut self, request: StorageRequest) -> Option<StorageReply> {
        match request {
            StorageRequest::ListSaves { cartridge } => {
                let StoredCartridge { games, memory } = self.cartridge(&cartridge);
                let saves = games.iter().map(|game| game.info.clone()).collect();
                return Some(StorageReply::Saves { memory: memory.clone(), cartridge, saves });
            }
            StorageRequest::OpenSave(wanted) => {
                let game = wanted.iter().find_map(|save| self.open_game(save));
                let game = game.map(|game| (Box::new(game), "the save folder.".into()));
                return Some(StorageReply::Opened { claimed: Vec::new(), game });
            }
            StorageRequest::ListScores => return Some(StorageReply::Scores(self.scores())),
            StorageRequest::ReadTape(record) => {
                return Some(StorageReply::Tape(record.tape.and_then(|name| self.tape(&name))));
            }
            StorageRequest::Record { record, tape, finished } => {
                return Some(self.set_record(record, tape.filter(|_| finished)));
            }
            StorageRequest::WriteSave(ref game) => {
                self.new_games.insert(game.info.id.clone(), (**game).clone());
                self.queue.push(request);
            }
            _ => self.queue.push(request),
        }
        None
    }

    fn cartridge(&mut self, id: &str) -> &StoredCartridge {
        if !self.cartridges.contains_key(id) {
            let games = self.read(|home, warnings| saves::read_all(home, id, warnings));
            let memory = self.read(|home, _| home.read_memory(id));
            self.cartridges.insert(id.into(), StoredCartridge { games, memory });
        }
        &self.cartridges[id]
    }

    fn open_game(&mut self, wanted: &SaveInfo) -> Option<SavedGame> {
        let games = &self.cartridge(&wanted.cartridge).games;
        let stored = games.iter().find(|game| game.info.id == wanted.id).and_then(StoredGame::open);
        if stored.as_ref().is_some_and(|game| game.info.revision == wanted.revision) {
            return stored;
        }
        // Ours may be from frames that were taken back. As the oldest revision, it counts only if
        // the app has no copy of its own.
        let mut game = self.new_games.get(&wanted.id).cloned().or(stored)?;
        game.info.revision = 0;
        Some(game)
    }

    fn tape(&mut self, name: &str) -> Option<String> {
        let new = self.new_tapes.get(name).map(Tape::to_string);
        new.or_else(|| self.read(|home, _| records::read_tape(home, name)))
    }

    /// The reply gives the app the date and the tape's name at once, so that they are in its state.
    fn set_record(&mut self, mut record: Record, tape: Option<Tape>) -> StorageReply {
        record.date = disk::date();
        if let Some(tape) = &tape {
            let name = records::tape_name(&record);
            self.new_tapes.insert(name.clone(), tape.clone());
            record.tape = Some(name);
        }
        let scores = Scores { records: vec![record.clone()], damaged: false };
        self.queue.push(StorageRequest::Record { record, finished: tape.is_some(), tape });
        StorageReply::Scores(scores)
    }

    /// What is stored from now on comes from this frame.
    pub fn begin_frame(&mut self, frame: u64) {
        self.queue.begin_frame(frame);
    }

    /// The state that followed this frame has been loaded.
    pub fn jump_to(&mut self, frame: u64) {
        self.queue.jump_to(frame);
    }

    pub fn set_read_only(&mut self, is_read_only: bool) {
        self.queue.set_read_only(is_read_only);
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        self.warnings.extend(self.queue.take_warnings());
        std::mem::take(&mut self.warnings)
    }

    /// Writes everything, and returns the last warnings. `scores` are the app's: after a state has
    /// been loaded, it may have some that the file lacks.
    pub fn close(mut self, scores: &Scores) -> Vec<String> {
        for record in scores.records.iter().filter(|record| !self.scores.records.contains(record)) {
            let tape = record.tape.as_ref().and_then(|name| self.new_tapes.get(name)).cloned();
            let record = record.clone();
            self.queue.push(StorageRequest::Record { record, finished: tape.is_some(), tape });
        }
        self.queue.finish();
        self.take_warnings()
    }
}
