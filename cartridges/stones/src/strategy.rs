//! Perfect play. A few hundred positions can follow any opening, so each move solves them all.

use crate::position::Position;
use crate::stone::Stone;
use std::collections::BTreeMap;

/// The opening numbers after which neither player can force a win.
pub const EVEN_OPENINGS: [i32; 5] = [1, 2, 4, 5, 9];

/// The answers that win soonest, or else draw, or else lose latest.
///
/// A win that comes nearer with every move repeats no position, so it needs no history.
pub fn best_answers(position: Position) -> Vec<Stone> {
    let moves = explore(position);
    let ends_in = solve(&moves);
    let merit = |&next: &usize| match ends_in[next] {
        Some(moves) if moves % 2 == 0 => i32::MAX - moves,
        Some(moves) => i32::MIN + moves,
        None => 0,
    };
    let best = moves[0].iter().map(merit).max();
    let rated = position.answers().zip(moves[0].iter().map(merit));
    rated.filter(|&(_, merit)| Some(merit) == best).map(|(stone, _)| stone).collect()
}

/// Numbers the positions that can follow, from 0 for `first`, and lists where each one leads.
fn explore(first: Position) -> Vec<Vec<usize>> {
    let (mut found, mut numbers) = (vec![first], BTreeMap::from([(first.key(), 0)]));
    let mut moves = Vec::new();
    while let Some(&position) = found.get(moves.len()) {
        let number = |next: Position| {
            *numbers.entry(next.key()).or_insert_with(|| {
                found.push(next);
                found.len() - 1
            })
        };
        moves.push(position.answers().map(|stone| position.after(stone)).map(number).collect());
    }
    moves
}

/// The moves that are left in each position with best play: even if the player to move loses, odd
/// if that player wins, and `None` in a draw.
fn solve(moves: &[Vec<usize>]) -> Vec<Option<i32>> {
    let mut ends_in = vec![None; moves.len()];
    for length in 0.. {
        let is_lost_one = |&next: &usize| ends_in[next].is_some_and(|moves| moves % 2 == 0);
        let is_won_one = |&next: &usize| ends_in[next].is_some_and(|moves| moves % 2 == 1);
        let ends_now = |&at: &usize| match length % 2 {
            0 => moves[at].iter().all(is_won_one),
            _ => moves[at].iter().any(is_lost_one),
        };
        let open = (0..moves.len()).filter(|&at| ends_in[at].is_none());
        let settled: Vec<usize> = open.filter(ends_now).collect();
        if settled.is_empty() {
            break;
        }
        settled.into_iter().for_each(|at| ends_in[at] = Some(length));
    }
    ends_in
}
