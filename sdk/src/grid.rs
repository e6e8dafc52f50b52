//! A value for each cell of the field.

use crate::{HEIGHT, Point, WIDTH};
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// A value for each of the 10×20 cells. `Grid<bool>` is a wall of bricks.
///
/// An index is a [`Point`] or `(x, y)`. Indexing off the field panics;
/// [`get`](Self::get) and [`set`](Self::set) don't.
///
/// ```
/// # use brick_sdk::prelude::*;
/// let mut wall = Grid::from_picture("..#.......\n##########");
/// assert!(wall.has((2, 0)) && wall.is_row_full(1));
/// wall.remove_row(1);
/// assert_eq!(wall.bricks().collect::<Vec<_>>(), [Point::new(2, 1)]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Grid<T = bool> {
    rows: [[T; WIDTH as usize]; HEIGHT as usize],
}

impl<T> Grid<T> {
    /// The value at a point, or `None` off the field.
    pub fn get(&self, at: impl Into<Point>) -> Option<&T> {
        let at = at.into();
        at.on_field().then(|| &self[at])
    }

    /// Sets the value at a point. Off the field it does nothing.
    pub fn set(&mut self, at: impl Into<Point>, value: T) {
        let at = at.into();
        if at.on_field() {
            self[at] = value;
        }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> &[[T; WIDTH as usize]; HEIGHT as usize] {
        &self.rows
    }

    /// The rows, to change or rotate.
    pub fn rows_mut(&mut self) -> &mut [[T; WIDTH as usize]; HEIGHT as usize] {
        &mut self.rows
    }
}

impl<T: Default> Grid<T> {
    /// Takes out row `y`. Those above it move down, and the top row is left empty.
    ///
    /// # Panics
    /// If there is no such row.
    #[track_caller]
    pub fn remove_row(&mut self, y: i32) {
        assert!((0..HEIGHT).contains(&y), "row {y} is off the field");
        self.rows[..=y as usize].rotate_right(1);
        self.rows[0] = Default::default();
    }
}

impl Grid<bool> {
    /// Bricks where the text has `#`, from the top row. Spaces around a line, and empty lines,
    /// don't count.
    pub fn from_picture(picture: &str) -> Self {
        let lines = picture.lines().map(str::trim).filter(|line| !line.is_empty());
        let mut grid = Self::default();
        for (y, line) in (0..).zip(lines) {
            for (x, mark) in (0..).zip(line.chars()) {
                grid.set((x, y), mark == '#');
            }
        }
        grid
    }

    /// Whether there is a brick at a point. Off the field there is none.
    pub fn has(&self, at: impl Into<Point>) -> bool {
        self.get(at) == Some(&true)
    }

    /// Whether a point is on the field and has no brick.
    pub fn is_free(&self, at: impl Into<Point>) -> bool {
        self.get(at) == Some(&false)
    }

    /// Whether row `y` is all bricks.
    pub fn is_row_full(&self, y: i32) -> bool {
        (0..WIDTH).all(|x| self.has((x, y)))
    }

    /// The places of the bricks, row by row from the top.
    pub fn bricks(&self) -> impl Iterator<Item = Point> + Clone {
        Point::all().filter(|&at| self[at])
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, at: Point) -> &T {
        assert!(at.on_field(), "({}, {}) is off the field", at.x, at.y);
        &self.rows[at.y as usize][at.x as usize]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, at: Point) -> &mut T {
        assert!(at.on_field(), "({}, {}) is off the field", at.x, at.y);
        &mut self.rows[at.y as usize][at.x as usize]
    }
}

impl<T> Index<(i32, i32)> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, at: (i32, i32)) -> &T {
        &self[Point::from(at)]
    }
}

impl<T> IndexMut<(i32, i32)> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, at: (i32, i32)) -> &mut T {
        &mut self[Point::from(at)]
    }
}
