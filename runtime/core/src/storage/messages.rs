//! What the console asks of the host's storage, and what it gets back.

use super::last_played::LastPlayed;
use super::record::Record;
use super::saved_game::{SaveInfo, SavedGame};
use super::scores::Scores;
use crate::settings::Entry;
use crate::tape::Tape;

/// The host does these in order. It answers the first five before it gives the app any other input,
/// and may do the rest in the background.
#[derive(Clone, Debug)]
pub enum StorageRequest {
    /// Answered by [`StorageReply::Saves`].
    ListSaves {
        cartridge: String,
    },
    /// Claims and reads the first of these games that no other console has claimed. Answered by
    /// [`StorageReply::Opened`].
    OpenSave(Vec<SaveInfo>),
    /// If another console has changed a cartridge's memory, answered by [`StorageReply::Memory`].
    CheckMemory {
        cartridge: String,
        /// What the host last gave.
        loaded: Vec<u8>,
        /// What it is now, on this console.
        memory: Vec<u8>,
    },
    /// Answered by [`StorageReply::Scores`], once all that was asked before is stored.
    ListScores,
    /// Answered by [`StorageReply::Tape`].
    ReadTape(Record),
    /// Also claims the game, if it is new.
    WriteSave(Box<SavedGame>),
    /// Gives up the claim on a game, so that any console may open it.
    CloseSave(SaveInfo),
    /// Deletes a game, unless another console has claimed it or saved a later revision.
    DeleteSave(SaveInfo),
    /// A score that has a place in its table. The host sets the date, and stores the tape with it.
    Record {
        record: Record,
        tape: Option<Tape>,
        /// This is the tape to the end of its game, or to where the player has left it.
        finished: bool,
    },
    /// What a cartridge remembers now.
    Memory {
        cartridge: String,
        /// What the host last gave. With it, another console's change can be seen.
        loaded: Vec<u8>,
        memory: Vec<u8>,
    },
    LastTape(Tape),
    LastPlayed(LastPlayed),
    /// The lines of `settings.toml` that the player has changed.
    Settings(Vec<Entry>),
}

#[derive(Debug)]
pub enum StorageReply {
    Saves {
        cartridge: String,
        saves: Vec<SaveInfo>,
        /// What the cartridge remembers.
        memory: Vec<u8>,
    },
    Memory {
        cartridge: String,
        memory: Vec<u8>,
    },
    /// The records as they are stored. It may come unasked, when another console has changed them.
    Scores(Scores),
    /// The text of a record's tape. `None` if it has none, or that can't be read.
    Tape(Option<String>),
    Opened {
        /// The ids of the games that were passed over, as another console has them.
        claimed: Vec<String>,
        /// The game that was opened, and where it is in the host's words.
        game: Option<(Box<SavedGame>, String)>,
    },
}
