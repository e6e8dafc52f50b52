//! The console proper in a save state.

use super::Console;
use super::demo::SavedRound;
use super::game::{Game, RunningGame};
use super::menu::Choice;
use crate::cartridge::no_such_cartridge;
use crate::storage::{Storage, StorageState};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct ConsoleState {
    /// The chosen one's id. On a later shelf it may have another place.
    cartridge: String,
    choice: Choice,
    demo: Option<SavedRound>,
    game: Option<RunningGame>,
    player: u32,
    pub storage: StorageState,
    tick: u64,
}

impl Console {
    /// It must not be [waiting](Self::is_waiting) for its host.
    pub fn save_state(&mut self) -> ConsoleState {
        ConsoleState {
            cartridge: self.entry().id.clone(),
            choice: self.menu.choice.clone(),
            demo: self.menu.save_demo(),
            game: self.game.as_mut().map(Game::save_running),
            player: self.player,
            storage: self.storage.save_state(),
            tick: self.tick,
        }
    }

    /// Another console with the same shelf, in that state.
    pub fn with_state(&self, state: ConsoleState) -> Result<Self, String> {
        let ConsoleState { cartridge, choice, demo, game, player, storage, tick } = state;
        let shelf = self.shelf();
        let Some(place) = shelf.iter().position(|entry| entry.id == cartridge) else {
            return Err(no_such_cartridge(&cartridge, shelf.iter().map(|entry| &*entry.name)));
        };
        let mut console =
            Self { player, storage: Storage::from_state(storage), tick, ..self.twin() };
        console.menu.choice = Choice { place, ..choice };
        let Some(game) = game else {
            console.menu.load_demo_at(demo);
            return Ok(console);
        };
        let game = Game::from_running(game, shelf[place].clone(), self.loader());
        let game = game.map_err(|fault| format!("{} {fault}", shelf[place].name))?;
        console.menu.label = game.label();
        console.game = Some(game);
        Ok(console)
    }
}
