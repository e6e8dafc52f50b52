//! The stack of bricks that have come to rest.

use crate::piece::Piece;
use brick_sdk::prelude::*;

/// The rows above the field, which hold what sticks out of the top.
const HIDDEN: i32 = 4;

type Row = [Cell; WIDTH as usize];

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct Well {
    rows: [Row; (HIDDEN + HEIGHT) as usize],
}

/// A well in a saved game. One text is many times quicker to write than a number for each cell.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    /// The rows from the floor up to the highest brick: `.` for a gap, and for a brick its tint's
    /// number, or 0.
    bricks: String,
    /// All the rows from the top, as the first release saved them.
    #[serde(skip_serializing)]
    rows: Vec<Vec<Cell>>,
}

impl From<Well> for Saved {
    fn from(well: Well) -> Self {
        let is_empty = |row: &&Row| row.iter().all(|&cell| cell == Cell::OFF);
        let empty_rows = well.rows.iter().take_while(is_empty).count();
        let mark = |cell: Cell| match cell {
            Cell::OFF => b'.',
            // The high byte of a cell's code is its tint.
            brick => b'0' + (u16::from(brick) >> 8) as u8,
        };
        let mut bricks = Vec::with_capacity(well.rows.as_flattened().len());
        for row in well.rows[empty_rows..].iter().rev() {
            bricks.extend(row.map(mark));
        }
        Self { bricks: String::from_utf8(bricks).unwrap_or_default(), rows: Vec::new() }
    }
}

impl From<Saved> for Well {
    fn from(saved: Saved) -> Self {
        let mut well = Self::default();
        let from_the_floor = well.rows.iter_mut().rev().flatten();
        for (cell, mark) in from_the_floor.zip(saved.bricks.bytes()).filter(|it| it.1 != b'.') {
            let tint = Tint::ALL.get(usize::from(mark.wrapping_sub(b'1')));
            *cell = tint.map_or(Cell::ON, |&tint| Cell::ON.tinted(tint));
        }
        for (cell, old) in well.rows.iter_mut().flatten().zip(saved.rows.iter().flatten()) {
            *cell = *old;
        }
        well
    }
}

impl Well {
    /// Whether a place is between the walls, above the floor, and has no brick.
    pub fn is_free(&self, at: Point) -> bool {
        let row = self.rows.get((at.y + HIDDEN) as usize);
        row.and_then(|row| row.get(at.x as usize)) == Some(&Cell::OFF)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().all(|at| self.is_free(at))
    }

    /// Whether the piece can go no further down.
    pub fn bears(&self, piece: Piece) -> bool {
        !self.fits(piece.moved(Direction::Down))
    }

    /// The piece where it would come to rest.
    pub fn dropped(&self, piece: Piece) -> Piece {
        let fall = piece.cells().map(|at| self.room_below(at)).min();
        piece.moved((0, fall.unwrap_or(0)))
    }

    /// How many rows a brick could fall from here.
    fn room_below(&self, at: Point) -> i32 {
        let below = &self.rows[(at.y + HIDDEN + 1) as usize..];
        below.iter().take_while(|row| row[at.x as usize] == Cell::OFF).count() as i32
    }

    pub fn set(&mut self, at: Point, brick: Cell) {
        self.rows[(at.y + HIDDEN) as usize][at.x as usize] = brick;
    }

    /// Adds a piece to the stack, takes out the full rows, and returns their number.
    pub fn attach(&mut self, piece: Piece, brick: Cell) -> usize {
        piece.cells().for_each(|at| self.set(at, brick));
        let mut cleared = 0;
        // Only the piece's own rows can have become full. Its cells come from the top down.
        for at in piece.cells() {
            let y = (at.y + HIDDEN) as usize;
            if !self.rows[y].contains(&Cell::OFF) {
                self.rows[y] = Row::default();
                self.rows[..=y].rotate_right(1);
                cleared += 1;
            }
        }
        cleared
    }

    /// Lifts the stack, and puts a row under it with gaps in these columns.
    pub fn push_from_below(&mut self, gaps: &[i32]) {
        self.rows[0] = [Cell::ON; WIDTH as usize];
        self.rows.rotate_left(1);
        for &x in gaps {
            self.set(Point::new(x, HEIGHT - 1), Cell::OFF);
        }
    }

    /// Moves the stack to the right by so many columns. What leaves at one wall comes in at the other.
    pub fn shift(&mut self, columns: i32) {
        for row in &mut self.rows {
            let before = *row;
            for (x, cell) in (0..).zip(before) {
                row[(x + columns).rem_euclid(WIDTH) as usize] = cell;
            }
        }
    }

    /// The rows that came from below, in a game whose pieces all have a colour.
    pub fn garbage_rows(&self) -> u32 {
        self.rows.iter().filter(|row| row.contains(&Cell::ON)).count() as u32
    }

    pub fn reaches_the_top(&self) -> bool {
        self.rows[HIDDEN as usize] != Row::default()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|row| *row == Row::default())
    }

    pub fn draw(&self, screen: &mut Screen) {
        for (y, row) in (0..).zip(&self.rows[HIDDEN as usize..]) {
            (0..).zip(row).for_each(|(x, &cell)| screen.set((x, y), cell));
        }
    }
}
