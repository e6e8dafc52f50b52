//! How a game has ended, and who has won it.

use super::messages::Report;
use brick_sdk::host::{Info, Status};
use brick_sdk::{Ending, Rank};
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// For player 1.
    pub ending: Ending,
    pub winner: Option<u32>,
}

/// `None` while the game goes on.
pub fn of_game(info: &Info, report: &Report) -> Option<Outcome> {
    if let Some(second) = report.second.as_ref().filter(|second| second.is_duel) {
        return of_duel(info, info.variant(report.variant)?.rank, [report.status, second.status]);
    }
    let state = &info.states[report.status.state as usize];
    Some(Outcome { ending: state.ending?, winner: state.winner })
}

/// Of one player's own game.
pub fn ending(info: &Info, status: Status) -> Option<Ending> {
    info.states[status.state as usize].ending
}

pub(super) fn has_won(info: &Info, status: Status) -> bool {
    ending(info, status) == Some(Ending::Won)
}

/// A duel is over when both games are, or when one is won and the other is already slower, or has
/// taken more moves.
pub(super) fn of_duel(info: &Info, rank: Rank, games: [Status; 2]) -> Option<Outcome> {
    let [first, second] = games;
    let is_ahead = |game: Status, other: Status| match rank {
        Rank::Time => has_won(info, game) && game.time < other.time,
        Rank::Moves => has_won(info, game) && game.score < other.score,
        _ => false,
    };
    let are_over = games.iter().all(|&game| ending(info, game).is_some());
    let is_decided = are_over || is_ahead(first, second) || is_ahead(second, first);
    is_decided.then(|| compare(info, rank, games))
}

/// Which of two games is the better, as they stand.
pub fn compare(info: &Info, rank: Rank, games: [Status; 2]) -> Outcome {
    let [first, second] = games.map(|game| match (rank, ending(info, game)) {
        (Rank::Score, _) => i64::from(game.score),
        (Rank::Time | Rank::Moves, Some(Ending::Won)) => -i64::from(game.score),
        (Rank::Unranked, Some(Ending::Won)) => 1,
        (Rank::Unranked, Some(Ending::Drawn)) => 0,
        _ => i64::MIN,
    });
    match first.cmp(&second) {
        Ordering::Greater => Outcome { ending: Ending::Won, winner: Some(1) },
        Ordering::Less => Outcome { ending: Ending::Lost, winner: Some(2) },
        Ordering::Equal => Outcome { ending: Ending::Drawn, winner: None },
    }
}
