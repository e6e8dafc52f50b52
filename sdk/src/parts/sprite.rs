//! Small shapes, and whether they collide.

use crate::{Direction, Point};

/// A shape of up to 8×8 cells, drawn as text.
///
/// ```
/// # use brick_sdk::{parts::overlap, prelude::*};
/// const CAR: Sprite = Sprite::new(&[".#.", "###", ".#.", "#.#"]);
/// let mut screen = Screen::default();
/// screen.paint(CAR.at((2, 16)), Cell::ON);
/// assert_eq!(screen.rows()[17], "..###.....");
/// assert!(overlap(CAR.at((2, 16)), CAR.at((2, 14))));
/// assert!(!overlap(CAR.at((2, 16)), CAR.at((5, 16))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    /// Bit `8 * y + x` for each cell.
    bits: u64,
    width: i32,
    height: i32,
}

impl Sprite {
    /// The shape that the `#`s make, a text for each row.
    ///
    /// # Panics
    /// If it is larger than 8×8; in a `const`, the build fails.
    pub const fn new(rows: &[&str]) -> Self {
        let mut sprite = Self { bits: 0, width: 0, height: rows.len() as i32 };
        let mut y = 0;
        while y < rows.len() {
            let row = rows[y].as_bytes();
            assert!(y < 8 && row.len() <= 8, "a sprite is 8×8 at most");
            let mut x = 0;
            while x < row.len() {
                sprite.bits |= ((row[x] == b'#') as u64) << (8 * y + x);
                x += 1;
            }
            if x as i32 > sprite.width {
                sprite.width = x as i32;
            }
            y += 1;
        }
        sprite
    }

    /// The columns of its text.
    pub const fn width(self) -> i32 {
        self.width
    }

    /// The rows of its text.
    pub const fn height(self) -> i32 {
        self.height
    }

    /// Its cells when its top left corner is at `corner`, row by row.
    pub fn at(self, corner: impl Into<Point>) -> impl Iterator<Item = Point> + Clone {
        let (corner, mut bits) = (corner.into(), self.bits);
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as i32)?;
            bits &= bits - 1;
            Some(corner + (bit % 8, bit / 8))
        })
    }

    /// A shape that was drawn facing up, turned within its box to face `direction`.
    pub fn facing(self, direction: Direction) -> Self {
        let Self { width, height, .. } = self;
        // Where the top left cell's bit goes, and how far on each column and each row takes it.
        let (first, column, row) = match direction {
            Direction::Up => return self,
            Direction::Right => (height - 1, 8, -1),
            Direction::Down => (8 * (height - 1) + width - 1, -1, -8),
            Direction::Left => (8 * (width - 1), -8, 1),
        };
        let mut bits = 0;
        for at in self.at((0, 0)) {
            bits |= 1 << (first + at.x * column + at.y * row);
        }
        match direction {
            Direction::Down => Self { bits, width, height },
            _ => Self { bits, width: height, height: width },
        }
    }
}

/// Whether two sets of cells share one.
pub fn overlap(
    some: impl IntoIterator<Item = Point>,
    others: impl IntoIterator<Item = Point, IntoIter: Clone>,
) -> bool {
    let others = others.into_iter();
    some.into_iter().any(|cell| others.clone().any(|other| other == cell))
}
