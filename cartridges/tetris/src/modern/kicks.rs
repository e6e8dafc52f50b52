//! The Super Rotation System: the five places that a turning piece tries.

use crate::piece::{Piece, Shape};
use crate::well::Well;
use brick_sdk::prelude::*;

/// The kicks of a clockwise turn from Up, Right, Down and Left, with y growing downwards.
type Table = [[(i32, i32); 5]; 4];

const LONG: Table = [
    [(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
    [(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
    [(0, 0), (2, 0), (-1, 0), (2, -1), (-1, 2)],
    [(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
];
const OTHERS: Table = [
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
];
/// A half turn is no part of that system. It tries a step up, and one to each side.
const HALF_TURN: [(i32, i32); 5] = [(0, 0), (0, -1), (1, 0), (-1, 0), (0, 0)];
/// The number of the kick that goes furthest.
pub const LAST: usize = 4;

/// The piece after a turn to face `to`, after the number of the first kick that fits.
pub fn turn(piece: Piece, to: Direction, well: &Well) -> Option<(usize, Piece)> {
    let table = if piece.shape == Shape::I { LONG } else { OTHERS };
    let kicks = if to == piece.facing.clockwise() {
        table[piece.facing as usize]
    } else if to == piece.facing.opposite() {
        HALF_TURN
    } else {
        // Each kick undoes its clockwise twin.
        table[to as usize].map(|(x, y)| (-x, -y))
    };
    let places = kicks.map(|kick| Piece { facing: to, ..piece }.moved(kick));
    places.into_iter().enumerate().find(|&(_, place)| well.fits(place))
}
