//! What goes into storage as a game is played, left and ended.

use super::game::Game;
use crate::effect::{Effect, FaultReport};
use crate::frame::Mode;
use crate::sound::Tune;
use crate::storage::scores::beats;
use crate::storage::{LastPlayed, Record, Request, Storage};

/// A game has been begun or resumed.
pub(super) fn opened(game: &Game, storage: &mut Storage) {
    if game.entry.is_shelved() {
        let last = LastPlayed::new(game.entry.id.clone(), &game.state.history.setup);
        storage.request(Request::LastPlayed(last));
    }
}

/// The record of the game's variant.
pub(super) fn best(game: &Game, storage: &Storage) -> Option<u32> {
    storage.best(&game.entry.id, game.variant()?)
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

/// If the game holds the record, stores that with the tape so far.
pub(super) fn file_record(game: &mut Game, storage: &mut Storage, finished: bool) {
    let (Some(variant), Some(score)) = (game.variant(), game.result()) else { return };
    if game.state.holds_record && !game.state.closed {
        let record = Record {
            cartridge: game.entry.id.clone(),
            variant: variant.name.clone(),
            rank: variant.rank,
            score,
            date: String::new(),
            tape: None,
        };
        storage.set_record(record, game.repeatable_tape(), finished);
    }
}

fn file_tapes(game: &mut Game, storage: &mut Storage) {
    file_record(game, storage, true);
    if let Some(tape) = game.repeatable_tape() {
        storage.request(Request::LastTape(tape));
    }
}

/// `in_play` says that the next start should open on it.
pub(super) fn save(game: &mut Game, storage: &mut Storage, in_play: bool) {
    if let Some(saved) = game.saved_game(in_play) {
        storage.save(saved);
    }
}

/// The console puts down a game that is not over, once it is saved.
pub(super) fn put_down(game: &mut Game, storage: &mut Storage) {
    file_tapes(game, storage);
    storage.close(&game.entry.id, &game.state.id);
}

/// The game has come to its end, or to a fault.
pub(super) fn ended(game: &mut Game, storage: &mut Storage, mode: Mode) {
    file_tapes(game, storage);
    game.state.closed = true;
    game.effects.push(Effect::Play(Tune::ending(mode)));
    let Some(fault) = game.fault() else {
        return storage.delete(&game.entry.id, &game.state.id);
    };
    // A fault never removes a save: the game can be resumed from where it was last saved.
    storage.close(&game.entry.id, &game.state.id);
    let report = FaultReport {
        cartridge: game.entry.id.clone(),
        message: format!("{} {fault}", game.entry.name),
        tape: game.fault_repeats.then(|| game.tape()),
    };
    game.effects.push(Effect::Fault(report));
}
