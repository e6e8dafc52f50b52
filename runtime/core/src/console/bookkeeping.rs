//! What goes into storage as a game is played, left and ended.

use super::game::Game;
use crate::effect::{Effect, FaultReport};
use crate::frame::Mode;
use crate::sound::Tune;
use crate::storage::{LastPlayed, Storage, StorageRequest, beats};
use brick_sdk::host::Setup;

/// Why the console puts a game down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leaving {
    Menu,
    Restart,
    SwitchOff,
}

/// A game has been begun or resumed.
pub(super) fn opened(game: &Game, storage: &mut Storage) {
    if let Some(check) = storage.memories.check(&game.entry.id) {
        storage.request(check);
    }
    set_last_played(game, &game.state.timeline.setup, storage);
}

/// Notes where the menu is to open next time.
pub(super) fn set_last_played(game: &Game, setup: &Setup, storage: &mut Storage) {
    if game.entry.is_shelved() {
        let last = LastPlayed::new(game.entry.id.clone(), setup);
        storage.request(StorageRequest::LastPlayed(last));
    }
}

/// The record that the game competes with.
fn best(game: &Game, storage: &Storage) -> Option<u32> {
    storage.best(&game.record_key()?)
}

/// Stores what the cartridge has remembered. What is done in practice or online unlocks nothing.
pub(super) fn remember(game: &mut Game, storage: &mut Storage) {
    if let Some(memory) = game.new_memory.take()
        && !game.state.practice
        && game.online_player.is_none()
    {
        storage.remember(&game.entry.id, memory);
    }
}

/// Stores the score with its tape the moment that it beats the record.
pub(super) fn raise_record(game: &mut Game, storage: &mut Storage) {
    if let (Some(variant), Some(score)) = (game.variant(), game.result())
        && beats(variant.rank, score, best(game, storage))
    {
        game.state.holds_record = true;
        file_record(game, storage, false);
    }
}

/// If the game has a place in its table, stores that with the tape so far.
pub(super) fn file_record(game: &mut Game, storage: &mut Storage, finished: bool) {
    if let Some(record) = game.record()
        && !game.state.end_handled
        && storage.scores().admits(&record)
    {
        storage.set_record(record, game.repeatable_tape(), finished);
    }
}

fn file_tapes(game: &mut Game, storage: &mut Storage) {
    file_record(game, storage, true);
    if let Some(tape) = game.repeatable_tape() {
        storage.request(StorageRequest::LastTape(tape));
    }
}

/// `in_play` says that the next start should open on it.
pub(super) fn save(game: &mut Game, storage: &mut Storage, in_play: bool) {
    if let Some(saved) = game.saved_game(in_play) {
        storage.save(saved);
    }
}

/// A game in which the player has pressed nothing isn't saved if another takes its place. Nor is
/// a game for two that they leave at once, as when nobody has joined.
pub(super) fn is_worth_saving(game: &Game, storage: &Storage, leaving: Leaving) -> bool {
    let variant = game.state.timeline.setup.variant;
    let mut others = storage.saves(&game.entry.id).iter().filter(|save| save.id != game.state.id);
    match leaving {
        _ if game.state.played => true,
        Leaving::Menu => game.players() == 1 && others.all(|save| save.variant != variant),
        Leaving::Restart => false,
        Leaving::SwitchOff => true,
    }
}

/// The console puts down a game that is not over, once it is saved.
pub(super) fn put_down(game: &mut Game, storage: &mut Storage) {
    file_tapes(game, storage);
    release(game, storage);
}

fn release(game: &Game, storage: &mut Storage) {
    storage.release(&game.entry.id, &game.state.id);
    storage.trim_history(&game.entry.id);
}

/// The game has come to its end, or to a fault.
pub(super) fn ended(game: &mut Game, storage: &mut Storage, mode: Mode) {
    file_tapes(game, storage);
    game.state.end_handled = true;
    let own_mode = game.two_players().map_or(mode, |two| two.own_mode());
    game.effects.push(Effect::Play(Tune::ending(own_mode)));
    let Some(fault) = game.fault() else {
        storage.delete(&game.entry.id, &game.state.id);
        return;
    };
    // A fault never removes a save: the game can be resumed from where it was last saved.
    release(game, storage);
    let report = FaultReport {
        cartridge: game.entry.id.clone(),
        message: format!("{} {fault}", game.entry.name),
        tape: game.fault_repeats.then(|| game.tape()),
    };
    game.effects.push(Effect::Fault(report));
}
