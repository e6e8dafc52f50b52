//! Positions drawn as text, for the tests in this folder.

mod bot;
mod classic;
mod goals;
mod handling;
mod kicks;
mod modern;
mod rising;
mod scoring;
mod variations;

use crate::*;
use brick_sdk::testing::Play;

pub type Game = Play<Tetris>;

/// A game with a new piece of this shape, and the stack that `picture` draws on the floor.
fn position(variant: u32, shape: Shape, picture: &str) -> Game {
    let mut play = Game::start(1, variant, 1);
    set_up(&mut play, shape, picture);
    play
}

fn set_up(play: &mut Game, shape: Shape, picture: &str) {
    arrange(play.game_mut(), shape, picture);
}

pub fn arrange(game: &mut Tetris, shape: Shape, picture: &str) {
    game.modern.lock = Default::default();
    let sink = HEIGHT - picture.split_whitespace().count() as i32;
    game.piece = Piece::new(shape);
    game.well = Well::default();
    for at in Grid::from_picture(picture).bricks() {
        game.well.set(at + (0, sink), Cell::ON);
    }
}

/// The rows of the field from `top` down are as `picture` draws them.
#[track_caller]
fn assert_rows(play: &Game, top: usize, picture: &str) {
    let wanted: Vec<&str> = picture.split_whitespace().collect();
    assert_eq!(play.screen().rows()[top..top + wanted.len()], wanted, "\n{play}");
}

fn lit(screen: &Screen) -> Vec<Point> {
    Point::all().filter(|&at| screen.get(at).to_char() == '#').collect()
}

fn lit_in_box(cells: &[[Cell; 4]; 4]) -> Vec<Point> {
    let places = (0..16).map(|i| Point::new(i % 4, i / 4));
    places.filter(|at| cells[at.y as usize][at.x as usize] != Cell::OFF).collect()
}

/// The cells in order, moved to touch the top and the left edge.
fn outline(cells: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut cells: Vec<Point> = cells.into_iter().collect();
    cells.sort();
    let corner = (cells[0].x, cells.iter().map(|at| at.y).min().unwrap());
    cells.into_iter().map(|at| at - corner).collect()
}

/// Rows that lack only their leftmost brick.
pub fn shaft(rows: usize) -> String {
    ".#########\n".repeat(rows)
}

fn stats(play: &Game) -> String {
    let screen = play.screen();
    Vec::from_iter(screen.stats().map(|(name, value)| format!("{name} {value}"))).join(", ")
}

/// What holds in every variant: the piece overlaps no brick, and no row is left full.
#[track_caller]
fn assert_is_sound(play: &Game) {
    let games = play.game().versus.as_ref().map_or([play.game(); 2], |versus| versus.games());
    for Tetris { well, piece, .. } in games {
        let is_dot = piece.shape == handheld::specials::DOT;
        assert!(play.ending().is_some() || is_dot || well.fits(*piece), "{play}");
        assert!((0..HEIGHT).all(|y| (0..WIDTH).any(|x| well.is_free(Point::new(x, y)))), "{play}");
    }
}
