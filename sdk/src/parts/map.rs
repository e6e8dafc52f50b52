//! A world of any size.

use crate::Point;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Index, IndexMut};

/// A rectangle of tiles, of any size. A [`Camera`](super::Camera) shows a part of it.
///
/// Indexing off the map panics; [`get`](Self::get) and [`set`](Self::set) don't.
///
/// ```
/// # use brick_sdk::{parts::Map, prelude::*};
/// let is_wall = |mark| match mark {
///     '#' => Some(true),
///     '.' => Some(false),
///     _ => None,
/// };
/// let map = Map::parse("###\n#..", is_wall).unwrap();
/// assert_eq!(map.size(), Point::new(3, 2));
/// assert!(map[(0, 1)] && !map[(1, 1)]);
///
/// let error = Map::parse("###\n#x.", is_wall).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 2: 'x' stands for no tile");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Map<T> {
    rows: Vec<Vec<T>>,
}

/// Why a text is no [`Map`]. It names the line and the column, each from 1.
#[derive(Clone, PartialEq, Eq)]
pub struct MapError {
    line: usize,
    column: usize,
    reason: String,
}

impl<T> Map<T> {
    /// A map of `size` columns and rows, with the same tile everywhere.
    pub fn filled(size: impl Into<Point>, tile: T) -> Self
    where
        T: Clone,
    {
        let size = size.into();
        let row = vec![tile; size.x.max(0) as usize];
        Self { rows: vec![row; size.y.max(0) as usize] }
    }

    /// Reads a row from each line, and asks `legend` for the tile of each character. Spaces around
    /// a line, and empty lines, don't count.
    ///
    /// # Errors
    /// If `legend` gives `None`, or the rows differ in length.
    pub fn parse(text: &str, mut legend: impl FnMut(char) -> Option<T>) -> Result<Self, MapError> {
        let mut rows: Vec<Vec<T>> = Vec::new();
        for (line, marks) in (1..).zip(text.lines()) {
            let indent = marks.chars().take_while(|mark| mark.is_whitespace()).count();
            let error = |x: usize, reason| MapError { line, column: indent + x + 1, reason };
            let mut row = Vec::new();
            for (x, mark) in marks.trim().chars().enumerate() {
                let unknown = || error(x, format!("{mark:?} stands for no tile"));
                row.push(legend(mark).ok_or_else(unknown)?);
            }
            if row.is_empty() {
                continue;
            }
            let width = rows.first().unwrap_or(&row).len();
            if row.len() != width {
                let reason = format!("this row is {} wide, but the first is {width}", row.len());
                return Err(error(row.len().min(width), reason));
            }
            rows.push(row);
        }
        Ok(Self { rows })
    }

    /// The number of columns, as `x`, and of rows, as `y`.
    pub fn size(&self) -> Point {
        let width = self.rows.first().map_or(0, Vec::len);
        Point::new(width as i32, self.rows.len() as i32)
    }

    /// The tile at a point, or `None` off the map.
    pub fn get(&self, at: impl Into<Point>) -> Option<&T> {
        let at = at.into();
        let row = self.rows.get(usize::try_from(at.y).ok()?)?;
        row.get(usize::try_from(at.x).ok()?)
    }

    /// Sets the tile at a point. Off the map it does nothing.
    pub fn set(&mut self, at: impl Into<Point>, tile: T) {
        let at = at.into();
        if self.get(at).is_some() {
            self[at] = tile;
        }
    }

    /// Every tile after its place, row by row from the top.
    pub fn tiles(&self) -> impl Iterator<Item = (Point, &T)> + Clone {
        let rows = (0..).zip(&self.rows);
        rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, tile)| (Point::new(x, y), tile)))
    }

    #[track_caller]
    fn assert_has(&self, at: Point) {
        assert!(self.get(at).is_some(), "({}, {}) is off the map", at.x, at.y);
    }
}

impl<T> Default for Map<T> {
    /// A map with no tiles.
    fn default() -> Self {
        Self { rows: Vec::new() }
    }
}

impl<T, P: Into<Point>> Index<P> for Map<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, at: P) -> &T {
        let at = at.into();
        self.assert_has(at);
        &self.rows[at.y as usize][at.x as usize]
    }
}

impl<T, P: Into<Point>> IndexMut<P> for Map<T> {
    #[track_caller]
    fn index_mut(&mut self, at: P) -> &mut T {
        let at = at.into();
        self.assert_has(at);
        &mut self.rows[at.y as usize][at.x as usize]
    }
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.reason)
    }
}

impl fmt::Debug for MapError {
    /// The same as `Display`, since this is what `unwrap` shows.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for MapError {}
