//! The five walls.

use brick_sdk::prelude::*;

pub const WALLS: [&str; 5] = [
    "..........
     .########.
     .########.
     ..........",
    "....##....
     ...####...
     ..######..
     .########.",
    "##..##..##
     ##..##..##
     ..##..##..
     ..##..##..",
    ".########.
     .#......#.
     .#.####.#.
     .###..###.",
    "##########
     #.##..##.#
     ##########
     .#..##..#.",
];

/// A wall in its place: with room for the ball above it, or midway between two paddles.
pub fn build(picture: &str, midway: bool) -> Grid {
    let mut bricks = Grid::from_picture(picture);
    bricks.rows_mut().rotate_right(if midway { 8 } else { 3 });
    bricks
}
