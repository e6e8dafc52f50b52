//! The shape of every car, and the row where the player's drives.

use brick_sdk::prelude::*;

pub const CAR: Sprite = Sprite::new(&[".#.", "###", ".#.", "#.#"]);
pub const CAR_ROW: i32 = HEIGHT - CAR.height();
