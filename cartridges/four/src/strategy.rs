//! The console's play: a negamax search with alpha-beta pruning, ever deeper until it must stop.

use crate::board::{Board, COLUMNS, Holes, column, completions, playable};
use brick_sdk::{parts::opponent, prelude::*};

/// The moves that it looks ahead at each level, counting both players'.
const DEPTH: [u32; 10] = [1, 1, 2, 2, 3, 4, 5, 6, 7, 42];
/// In how many moves of a hundred it doesn't look at all.
const CARELESS: [u32; 10] = [50, 25, 20, 12, 10, 4, 2, 0, 0, 0];
/// The positions that it may look at for one move. In a `.wasm` they burn 13 million units of
/// fuel, and even the quickest turn earns 18 million.
const BUDGET: u32 = 20_000;

const WIN: i32 = 1000;
/// The middle is mostly best, and trying the best first prunes the most.
const ORDER: [i32; COLUMNS as usize] = [3, 2, 4, 1, 5, 0, 6];

/// The column that the console plays.
///
/// # Panics
/// If the board is full.
pub fn choose(board: Board, player: u32, level: Level, dice: &mut impl Random) -> i32 {
    // With one best opening, a player could repeat a win move for move.
    if board.discs[player] == 0 {
        return dice.random(2..5);
    }
    let mut columns = ORDER.to_vec();
    columns.retain(|&x| board.playable() & column(x) != 0);
    // The first of equally good moves is taken, so this varies the game further.
    dice.shuffle(&mut columns);
    if dice.chance(level.pick(CARELESS), 100) {
        return columns[0];
    }
    let (own, theirs) = (board.discs[player], board.discs[opponent(player)]);
    let wins = completions(own) & board.playable();
    if let Some(&x) = columns.iter().find(|&&x| wins & column(x) != 0) {
        return x;
    }
    let mut search = Search { budget: BUDGET };
    for depth in 0..level.pick(DEPTH).min(board.empty().count_ones()) {
        let Some(best) = search.best(own, theirs, &columns, depth) else { break };
        columns.swap(0, best);
    }
    columns[0]
}

/// Its methods take the discs of the player who is to move, and the other's. They give `None` once
/// the budget is spent.
struct Search {
    budget: u32,
}

impl Search {
    /// The place in `columns` of the best move, looking `depth` moves beyond it.
    fn best(&mut self, own: Holes, theirs: Holes, columns: &[i32], depth: u32) -> Option<usize> {
        let (mut best, mut best_value) = (0, -2 * WIN);
        for (place, &x) in columns.iter().enumerate() {
            let hole = playable(own | theirs) & column(x);
            let value = -self.value(theirs, own | hole, depth, -2 * WIN, -best_value)?;
            if value > best_value {
                (best, best_value) = (place, value);
            }
        }
        Some(best)
    }

    /// How good the position is. A value outside `alpha..beta` is only a bound.
    fn value(
        &mut self,
        own: Holes,
        theirs: Holes,
        depth: u32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.budget = self.budget.checked_sub(1)?;
        let open = playable(own | theirs);
        let (own_threats, their_threats) = (completions(own) & !theirs, completions(theirs) & !own);
        if open & own_threats != 0 {
            // A win is the better for coming sooner.
            return Some(WIN + depth as i32);
        }
        if open == 0 {
            return Some(0);
        }
        if depth == 0 {
            return Some(promise(own, own_threats) - promise(theirs, their_threats));
        }
        // Any move but a block would lose at once.
        let moves = if open & their_threats != 0 { open & their_threats } else { open };
        for hole in ORDER.iter().map(|&x| moves & column(x)).filter(|&hole| hole != 0) {
            alpha = alpha.max(-self.value(theirs, own | hole, depth - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}

/// A guess at a player's chances: threats count most, and then discs near the middle.
fn promise(discs: Holes, threats: Holes) -> i32 {
    let in_the_middle = (discs & column(3)).count_ones();
    let beside_it = (discs & (column(2) | column(4))).count_ones();
    (6 * threats.count_ones() + 2 * in_the_middle + beside_it) as i32
}
