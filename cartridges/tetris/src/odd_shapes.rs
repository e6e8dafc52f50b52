//! The shapes beyond the seven, which only 9999 in 1 deals.

use brick_sdk::prelude::*;
use std::ops::Range;

/// The places of those with one to three cells.
pub const SMALL: Range<u8> = 0..4;
/// The places of those with five. The straight one is left out, as NEXT has no room for it.
pub const LARGE: Range<u8> = 4..21;
pub const SPECIALS: Range<u8> = 21..25;

/// Each as it appears, in the square that it turns in.
pub const SPRITES: [Sprite; 25] = [
    Sprite::new(&["#"]),
    Sprite::new(&["##", ".."]),
    Sprite::new(&["##", "#."]),
    Sprite::new(&["...", "###", "..."]),
    Sprite::new(&[".#.", "###", ".#."]),
    Sprite::new(&["#.#", "###", "..."]),
    Sprite::new(&["###", ".#.", ".#."]),
    Sprite::new(&["#..", "#..", "###"]),
    Sprite::new(&["#..", "##.", ".##"]),
    Sprite::new(&["##.", "###", "..."]),
    Sprite::new(&[".##", "###", "..."]),
    Sprite::new(&["##.", ".#.", ".##"]),
    Sprite::new(&[".##", ".#.", "##."]),
    Sprite::new(&[".##", "##.", ".#."]),
    Sprite::new(&["##.", ".##", ".#."]),
    Sprite::new(&["....", "####", "#...", "...."]),
    Sprite::new(&["....", "####", "...#", "...."]),
    Sprite::new(&["....", "####", ".#..", "...."]),
    Sprite::new(&["....", "####", "..#.", "...."]),
    Sprite::new(&["....", "##..", ".###", "...."]),
    Sprite::new(&["....", "..##", "###.", "...."]),
    Sprite::new(&["#"]),
    Sprite::new(&["#", "#"]),
    Sprite::new(&["#", "#", "#"]),
    Sprite::new(&["#.#", ".#.", "#.#"]),
];
