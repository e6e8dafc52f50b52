//! Parts that many games need. Each is plain data that a game can keep in its struct.

mod digits;
mod explosion;
mod lives;
mod sprite;

pub use digits::big_number;
pub use explosion::Explosion;
pub use lives::Lives;
pub use sprite::{Sprite, overlap};
