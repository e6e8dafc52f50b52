//! What the tests in this folder share.

mod odds;
mod perfect;
mod rules;

use crate::*;
use brick_sdk::testing::Play;

type Game = Play<Stones>;

const TWO_PLAYERS: u32 = 3;
const A_CONTROLLER_EACH: u32 = 4;

fn blue(number: i32) -> Stone {
    Stone { colour: Colour::Blue, number }
}

fn red(number: i32) -> Stone {
    Stone { colour: Colour::Red, number }
}

/// The position after these moves, the first by player 1.
fn after(moves: &[Stone]) -> Position {
    moves.iter().fold(Position::default(), |position, &stone| position.after(stone))
}

/// Makes the console's move, or gives the answer under the cursor, until the game ends.
fn finish(play: &mut Game) -> &mut Game {
    while play.ending().is_none() {
        play.tap(Action);
    }
    play
}
