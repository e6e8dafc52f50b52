//! The two boards on the matrix: a row for each number, written between them.

use crate::position::{Player, Position};
use crate::stone::{Colour, Stone};
use brick_sdk::prelude::*;

pub fn draw(position: Position, screen: &mut Screen) {
    for stone in Stone::all() {
        for player in [Player::One, Player::Two] {
            screen.paint(cells(position, player, stone), tinted(Cell::ON, stone));
        }
        let given = position.given.filter(|given| given.number == stone.number);
        for (x, digit) in [(4, stone.number / 10), (5, stone.number)] {
            let digit = Cell::digit(digit as u32);
            screen.set((x, stone.row()), given.map_or(digit, |given| tinted(digit, given)));
        }
    }
}

/// Says on the panel what the columns are.
pub fn label(screen: &mut Screen) {
    screen.add_stat("LEFT", "PLAYER 1");
    screen.add_stat("MIDDLE", "NUMBER");
    screen.add_stat("RIGHT", "PLAYER 2");
    screen.add_stat("STONES", "BLUE, RED");
}

/// Makes the answers blink, with the cursor on the chosen one.
pub fn offer_answers(position: Position, choice: Stone, screen: &mut Screen) {
    for stone in position.answers() {
        screen.paint(cells(position, position.turn, stone), tinted(Cell::BLINK, stone));
    }
    screen.set_cursor(place(position.turn, choice));
}

/// The left cell of a player's pair for a stone.
fn place(player: Player, stone: Stone) -> Point {
    Point::new(6 * player as i32 + 2 * stone.colour as i32, stone.row())
}

fn cells(position: Position, player: Player, stone: Stone) -> impl Iterator<Item = Point> {
    (0..position.held(player, stone)).map(move |x| place(player, stone) + (x, 0))
}

fn tinted(cell: Cell, stone: Stone) -> Cell {
    cell.tinted(if stone.colour == Colour::Blue { Tint::Blue } else { Tint::Red })
}
