//! The sixteen places, and how their tiles slide.

use brick_sdk::prelude::*;

/// Row by row. An empty place is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board(pub [[u32; 4]; 4]);

impl Board {
    /// Puts a 2, or now and then a 4, in an empty place.
    pub fn deal(&mut self, cx: &mut Context) {
        let empty = self.0.iter_mut().flatten().filter(|tile| **tile == 0);
        if let Some(place) = cx.pick(empty) {
            *place = if cx.chance(1, 10) { 4 } else { 2 };
        }
    }

    /// The board after a slide, and the sum of the tiles that were made.
    pub fn slid(self, way: Direction) -> (Self, u32) {
        let (mut after, mut points) = (Self::default(), 0);
        for line in 0..4 {
            // From the wall that the tiles slide towards.
            let places = [0, 1, 2, 3].map(|i| match way {
                Direction::Left => (line, i),
                Direction::Right => (line, 3 - i),
                Direction::Up => (i, line),
                Direction::Down => (3 - i, line),
            });
            let tiles = places.iter().map(|&(row, column)| self.0[row][column]);
            let mut tiles = tiles.filter(|&tile| tile != 0).peekable();
            for (row, column) in places {
                let Some(mut tile) = tiles.next() else { break };
                if tiles.next_if_eq(&tile).is_some() {
                    tile *= 2;
                    points += tile;
                }
                after.0[row][column] = tile;
            }
        }
        (after, points)
    }

    pub fn is_stuck(self) -> bool {
        Direction::ALL.iter().all(|&way| self.slid(way).0 == self)
    }

    pub fn best(self) -> u32 {
        self.0.into_iter().flatten().max().unwrap_or(0)
    }

    /// The field is narrow and tall, so a tile is a column of four cells, with its digits on top.
    pub fn draw(self, screen: &mut Screen) {
        for (row, tiles) in (0..).zip(self.0) {
            for (column, tile) in (0..).zip(tiles) {
                let mut cells = [if tile == 0 { Cell::DIM } else { Cell::ON }; 4];
                if let Some(power) = tile.checked_ilog2() {
                    for (cell, digit) in cells.iter_mut().zip(tile.to_string().chars()) {
                        *cell = Cell::glyph(digit);
                    }
                    let tint = Tint::ALL[power as usize % Tint::ALL.len()];
                    cells = cells.map(|cell| cell.tinted(tint));
                }
                for (y, cell) in (row * 5..).zip(cells) {
                    screen.set((1 + column * 2, y), cell);
                }
            }
        }
    }
}
