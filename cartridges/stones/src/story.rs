//! The caption: what was given, and then what follows from it.

use crate::position::Position;
use crate::stone::Stone;

/// Who gave which stone, and what became of the other answer.
pub fn last_move(before: Position, now: Position) -> String {
    let (giver, given) = (before.turn.number(), now.given.unwrap_or_default());
    match before.given.into_iter().flat_map(Stone::answers).find(|&stone| stone != given) {
        Some(other) => format!("Player {giver} gave {given} ({other}: {}).", fate(before, other)),
        None => format!("Player {giver} gave {given} to open."),
    }
}

pub fn offer(now: Position, choice: Stone) -> String {
    let player = now.turn.number();
    match now.answers().find(|&stone| stone != choice) {
        Some(other) => {
            format!("\nPlayer {player}: Action gives {choice}.\nAn arrow picks {other}.")
        }
        None => format!("\nPlayer {player}: Action gives {choice}, the only answer."),
    }
}

pub fn win(now: Position, moves: usize) -> String {
    let (winner, loser) = (now.turn.other().number(), now.turn.number());
    let answers = now.given.unwrap_or_default().answers();
    let [first, second] = answers.map(|stone| format!("{stone} ({})", fate(now, stone)));
    format!(
        " Player {winner} wins in {moves} moves: player {loser} can't give {first} or {second}."
    )
}

pub fn draw(moves: usize) -> String {
    format!("\nA draw after {moves} moves: this position has come up three times.")
}

/// Why the player to move didn't give this stone.
fn fate(position: Position, stone: Stone) -> &'static str {
    match position.held(position.turn, stone) {
        _ if !stone.exists() => "no such stone",
        0 => "not held",
        _ => "not chosen",
    }
}
