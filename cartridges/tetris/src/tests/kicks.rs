//! Every kick of the Super Rotation System, both ways.
//!
//! The expected kicks come from the system's other description, as an offset for each facing, so
//! a slip in the game's tables can't be repeated here.

use super::*;
use std::collections::BTreeSet;

/// The offsets for Up, Right, Down and Left, with y growing upwards.
const LONG: [[(i32, i32); 5]; 4] = [
    [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
    [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
    [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
    [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
];
const OTHERS: [[(i32, i32); 5]; 4] = [
    [(0, 0); 5],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0); 5],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

/// The five places that a turn should try, in order.
fn places(piece: Piece, to: Direction) -> [Piece; 5] {
    let offsets = if piece.shape == Shape::I { LONG } else { OTHERS };
    let kick = |i: usize| Point::from(offsets[piece.facing as usize][i]) - offsets[to as usize][i];
    [0, 1, 2, 3, 4]
        .map(|i| kick(i) - kick(0))
        .map(|by| Piece { facing: to, ..piece }.moved((by.x, -by.y)))
}

/// Where the piece is after a press, in a well that is solid but for it and `room`.
fn turned(piece: Piece, room: &[Piece], button: Button) -> Piece {
    let mut play = position(MODERN, piece.shape, &"##########\n".repeat(20));
    let game = play.game_mut();
    game.piece = piece;
    let cells = room.iter().flat_map(|place| place.cells()).chain(piece.cells());
    cells.for_each(|at| game.well.set(at, Cell::OFF));
    play.tap(button).game().piece
}

#[test]
fn a_turn_takes_the_first_kick_that_fits_or_does_not_happen() {
    let mut taken = BTreeSet::new();
    for shape in Shape::ALL.into_iter().filter(|&shape| shape != Shape::O) {
        for facing in Direction::ALL {
            let piece = Piece { shape, facing, corner: Point::new(3, 8) };
            for (button, to) in [(Action, facing.clockwise()), (Alt, facing.anticlockwise())] {
                let places = places(piece, to);
                assert_eq!(turned(piece, &[], button), piece);
                for room in (0..5).flat_map(|kick| [&places[kick..=kick], &places[kick..]]) {
                    let is_free = |at| {
                        room.iter().chain([&piece]).any(|it| it.cells().any(|cell| cell == at))
                    };
                    let first = places.iter().position(|place| place.cells().all(is_free)).unwrap();
                    assert_eq!(turned(piece, room, button), places[first]);
                    taken.insert((shape == Shape::I, facing as u8, button, first));
                }
            }
        }
    }
    assert_eq!(taken.len(), 2 * 4 * 2 * 5, "each entry of both tables was taken");
}

#[test]
fn the_square_stays_where_it_is() {
    let mut play = position(MODERN, Shape::O, "");
    let before = play.screen();
    for button in [Action, Action, Action, Alt] {
        assert_eq!(play.tap(button).screen(), before);
    }
}

#[test]
fn an_upright_i_kicks_off_the_wall() {
    let mut play = position(MODERN, Shape::I, "");
    assert_rows(play.play("wait 60\ntap alt\nhold left 20\ntap action"), 1, "####......");
}
