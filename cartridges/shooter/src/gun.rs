//! The shape of the player's gun, and the row where it stands.

use brick_sdk::prelude::*;

pub const GUN: Sprite = Sprite::new(&[".#.", "###"]);
pub const GUN_ROW: i32 = HEIGHT - GUN.height();
