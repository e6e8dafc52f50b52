//! The levels, as text.
//!
//! In `levels.txt`, each map follows a heading such as `level 3, par 9`.

pub const COUNT: u32 = 40;

/// A level's par, which is the fewest moves that solve it, and its map.
pub fn level(number: u32) -> (u32, &'static str) {
    let text = include_str!("../levels.txt");
    let (_, rest) = text.split_once(&format!("level {number}, par ")).expect("the level exists");
    let entry = rest.split("level").next().unwrap_or(rest);
    let (par, map) = entry.split_once('\n').expect("a map follows the heading");
    (par.trim().parse().expect("the par is a number"), map)
}
