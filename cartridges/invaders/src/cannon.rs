//! The shape of the player's cannon, and the row where it stands.

use brick_sdk::prelude::*;

pub const CANNON: Sprite = Sprite::new(&[".#.", "###"]);
pub const CANNON_ROW: i32 = HEIGHT - CANNON.height();
