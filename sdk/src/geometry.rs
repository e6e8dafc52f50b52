//! Places on the field, and ways across it.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Sub};

/// The number of columns.
pub const WIDTH: i32 = 10;
/// The number of rows.
pub const HEIGHT: i32 = 20;

/// A cell's place, from the top left, or the offset between two. It may lie off the field.
///
/// ```
/// # use brick_sdk::prelude::*;
/// let beyond = Point::new(9, 0) + Direction::Right;
/// assert!(!beyond.on_field());
/// assert_eq!(beyond.wrapped(), Point::new(0, 0));
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Point {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing downwards.
    pub y: i32,
}

impl Point {
    /// The point in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Every point of the field, row by row from the top.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..WIDTH * HEIGHT).map(|i| Self::new(i % WIDTH, i / WIDTH))
    }

    /// Whether it lies on the field.
    pub const fn on_field(self) -> bool {
        0 <= self.x && self.x < WIDTH && 0 <= self.y && self.y < HEIGHT
    }

    /// The same point on a field whose opposite edges meet.
    pub const fn wrapped(self) -> Self {
        Self::new(self.x.rem_euclid(WIDTH), self.y.rem_euclid(HEIGHT))
    }

    /// The nearest point on the field.
    pub fn clamped(self) -> Self {
        Self::new(self.x.clamp(0, WIDTH - 1), self.y.clamp(0, HEIGHT - 1))
    }

    /// The number of straight steps to `other`.
    pub const fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl From<&Point> for Point {
    /// So that a borrowed list of points can be painted.
    fn from(point: &Point) -> Self {
        *point
    }
}

impl From<Direction> for Point {
    /// One step that way.
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(0, -1),
            Direction::Right => Self::new(1, 0),
            Direction::Down => Self::new(0, 1),
            Direction::Left => Self::new(-1, 0),
        }
    }
}

impl<T: Into<Point>> Add<T> for Point {
    type Output = Self;

    fn add(self, offset: T) -> Self {
        let offset = offset.into();
        Self::new(self.x + offset.x, self.y + offset.y)
    }
}

impl<T: Into<Point>> Sub<T> for Point {
    type Output = Self;

    fn sub(self, offset: T) -> Self {
        let offset = offset.into();
        Self::new(self.x - offset.x, self.y - offset.y)
    }
}

impl<T: Into<Point>> AddAssign<T> for Point {
    fn add_assign(&mut self, offset: T) {
        *self = *self + offset;
    }
}

/// One of the four ways across the field. Add it to a [`Point`] to take a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Towards row 0.
    #[default]
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from `Up`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// A quarter turn to the right.
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    /// A quarter turn to the left.
    pub const fn anticlockwise(self) -> Self {
        self.opposite().clockwise()
    }
}
