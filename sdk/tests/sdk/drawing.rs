//! Points, grids, cells and the screen.

use crate::probe::assert_panics;
use brick_sdk::prelude::*;
use serde::de::value::{Error, U16Deserializer};

#[test]
fn a_point_beyond_an_edge_wraps_or_is_clamped() {
    let corner = Point::new(0, 19) + Direction::Left + Direction::Down;
    assert_eq!(corner - (1, 1), Point::new(-2, 19));
    assert_eq!((corner.wrapped(), corner.clamped()), (Point::new(9, 0), Point::new(0, 19)));
    assert_eq!(corner.distance(Point::default() + Direction::Up), 22);
    assert_eq!(Point::all().filter(|at| at.on_field()).count(), 200);
    assert_eq!(Direction::Up.anticlockwise(), Direction::Left);
}

#[test]
fn a_removed_row_lets_those_above_it_down() {
    let mut wall = Grid::from_picture(
        "#.........
         ##########
         .#........",
    );
    assert!(wall.is_row_full(1) && !wall.is_row_full(2));
    wall.remove_row(1);
    assert_eq!(wall.bricks().collect::<Vec<Point>>(), [Point::new(0, 1), Point::new(1, 2)]);
}

#[test]
fn off_the_field_there_is_neither_brick_nor_room() {
    let (mut wall, beyond) = (Grid::<bool>::default(), Point::new(10, 0));
    wall.set(beyond, true);
    assert!(!wall.has(beyond) && !wall.is_free(beyond) && wall.is_free((9, 0)));
    assert_panics("(10, 0) is off the field", || wall[beyond]);
    assert_panics("(10, 0) is off the field", || wall[beyond] = true);
}

#[test]
fn exactly_the_shapes_and_glyphs_in_each_tint_are_cells() {
    let read = |code: u16| Cell::deserialize(U16Deserializer::<Error>::new(code)).ok();
    let cells: Vec<Cell> = (0..=u16::MAX).filter_map(read).collect();
    let plain = cells.iter().filter(|cell| cell.tint().is_none());
    let marks: String = plain.map(|cell| cell.to_char()).collect();
    assert_eq!(
        marks,
        r##".+#o !"h$%&'()*p,-d/0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`{|}~"##
    );
    assert_eq!(cells.len(), marks.len() * 8);
    assert_eq!(Cell::glyph('Z').tinted(Tint::Red).tinted(Tint::Orange).tint(), Some(Tint::Orange));
    assert_panics("a glyph is", || Cell::glyph('a'));
}

#[test]
fn what_is_drawn_beyond_an_edge_is_left_out() {
    let mut screen = Screen::default();
    screen.paint([(-1, 0), (0, 20)], Cell::ON);
    screen.paint_next([(4, 0), (0, -1)], Cell::ON);
    screen.paint_queue(5, [(0, 0)], Cell::ON);
    screen.write_glyphs((10, 0), "A");
    screen.set_cursor((10, 0));
    assert_eq!(screen, Screen::default());
    assert_eq!(screen.get((-1, 0)), Cell::OFF);
}

#[test]
fn a_grid_is_indexed_by_column_and_row_as_by_a_point() {
    let mut grid = Grid::<u8>::default();
    grid[(1, 2)] = 7;
    assert_eq!([grid[Point::new(1, 2)], grid[(1, 2)], grid[(2, 1)]], [7, 7, 0]);
}
