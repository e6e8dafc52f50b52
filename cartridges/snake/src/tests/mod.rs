//! What the tests in this folder share.

mod bot;
mod rules;
mod versus;

use crate::*;
use brick_sdk::testing::Play;

type Game = Play<Snake>;

fn cells(screen: &Screen, mark: char) -> Vec<Point> {
    Point::all().filter(|&at| screen.get(at).to_char() == mark).collect()
}
