//! The part of a larger world that the field shows.

use super::Map;
use crate::{Cell, HEIGHT, Point, Screen, WIDTH};
use serde::{Deserialize, Serialize};

/// Where the field lies on a [`Map`], or on any other world. The default is at its top left.
///
/// ```
/// # use brick_sdk::{parts::{Camera, Map}, prelude::*};
/// let map = Map::filled((30, 20), Cell::DIM);
/// let hero = Point::new(15, 0);
/// let mut camera = Camera::default();
/// camera.follow(hero, 3, map.size());
///
/// let mut screen = Screen::default();
/// camera.draw(&map, &mut screen, |&tile| tile);
/// screen.set(camera.to_field(hero), Cell::ON);
/// assert_eq!(screen.rows()[0], "++++++#+++");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Camera {
    corner: Point,
}

impl Camera {
    /// A camera with this point of the world in the field's top left corner.
    pub fn at(corner: impl Into<Point>) -> Self {
        Self { corner: corner.into() }
    }

    /// Moves as little as keeps `margin` cells in sight on each side of `target`, but never past
    /// an edge of a world of `size`. A margin of 9 or more keeps the target in the middle. A world
    /// that is narrower or lower than the field is centred that way.
    pub fn follow(&mut self, target: impl Into<Point>, margin: i32, size: impl Into<Point>) {
        let (target, size) = (target.into(), size.into());
        self.corner.x = follow_axis(self.corner.x, target.x, margin, size.x, WIDTH);
        self.corner.y = follow_axis(self.corner.y, target.y, margin, size.y, HEIGHT);
    }

    /// Where a point of the world is on the field. It may be out of sight.
    pub fn to_field(self, at: impl Into<Point>) -> Point {
        at.into() - self.corner
    }

    /// The point of the world that a point of the field shows.
    pub fn to_world(self, at: impl Into<Point>) -> Point {
        self.corner + at
    }

    /// Draws the tiles that are in sight, each as the cell that `look` gives it.
    pub fn draw<T>(self, map: &Map<T>, screen: &mut Screen, mut look: impl FnMut(&T) -> Cell) {
        for at in Point::all() {
            if let Some(tile) = map.get(self.to_world(at)) {
                screen.set(at, look(tile));
            }
        }
    }
}

/// The first of `view` columns, or rows, to show. It was `first`.
fn follow_axis(first: i32, target: i32, margin: i32, size: i32, view: i32) -> i32 {
    if size <= view {
        return (size - view) / 2;
    }
    let margin = margin.clamp(0, (view - 1) / 2);
    let near_target = first.clamp(target + margin + 1 - view, target - margin);
    near_target.clamp(0, size - view)
}
