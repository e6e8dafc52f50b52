//! Maps, and the camera that shows them.

use crate::probe::{assert_panics, game};
use brick_sdk::parts::{Camera, Map, MapError};
use brick_sdk::prelude::*;
use brick_sdk::testing::Play;

fn digits(text: &str) -> Result<Map<u32>, MapError> {
    Map::parse(text, |mark| mark.to_digit(10))
}

#[test]
fn a_map_is_read_without_its_indents_and_empty_lines() {
    let map = digits("\n  123 \r\n\n\t456\n").unwrap();
    assert_eq!(map.size(), Point::new(3, 2));
    assert_eq!(map.tiles().nth(4), Some((Point::new(1, 1), &5)));
    assert_eq!(digits(" \n"), Ok(Map::default()));
}

#[test]
fn an_error_names_the_line_and_column_of_the_text() {
    let error = |text| format!("{:?}", digits(text).unwrap_err());
    assert_eq!(error("\n  12\n  3я"), "line 3, column 4: 'я' stands for no tile");
    assert_eq!(error("123\n 4"), "line 2, column 3: this row is 1 wide, but the first is 3");
    assert_eq!(error("1\n234"), "line 2, column 2: this row is 3 wide, but the first is 1");
}

#[test]
fn off_the_map_there_is_no_tile() {
    let mut map = Map::filled((2, 1), 0);
    for beyond in [(2, 0), (0, 1), (-1, 0), (0, -1)] {
        map.set(beyond, 9);
        assert_eq!(map.get(beyond), None);
    }
    map.set((1, 0), 7);
    assert_eq!(Ok(&map), digits("07").as_ref());
    assert_panics("(2, 0) is off the map", || map[(2, 0)]);
}

#[test]
fn the_camera_moves_only_when_the_target_nears_an_edge_and_stops_at_the_worlds() {
    let mut camera = Camera::default();
    let corners = [(6, 16), (7, 17), (5, 5), (29, 49), (21, 0)].map(|target| {
        camera.follow(target, 3, (30, 50));
        camera.to_world((0, 0))
    });
    assert_eq!(corners, [(0, 0), (1, 1), (1, 1), (20, 30), (18, 0)].map(Point::from));
}

#[test]
fn a_small_map_is_drawn_in_the_middle() {
    let map = digits("1234\n5678").unwrap();
    let mut camera = Camera::default();
    camera.follow((0, 0), 3, map.size());
    let mut screen = Screen::default();
    camera.draw(&map, &mut screen, |&digit| Cell::digit(digit));
    assert_eq!(screen.rows()[8..12], ["..........", "...1234...", "...5678...", ".........."]);
}

#[test]
fn a_map_and_its_camera_are_saved_with_the_game() {
    states! { Start => [] }
    game!({ map: Map<u32>, camera: Camera }, |_, state, _, _| state);
    let mut play = Play::<Game>::tape("");
    *play.game_mut() = Game { map: Map::filled((100, 40), 7), camera: Camera::at((5, 6)) };
    let resumed = play.resumed();
    assert_eq!(resumed.game().map, play.game().map);
    assert_eq!(resumed.game().camera, Camera::at((5, 6)));
}
