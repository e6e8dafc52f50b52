//! Parts that many games need. Each is plain data that a game can keep in its struct.

mod camera;
mod digits;
mod explosion;
mod font;
mod lives;
mod map;
pub(crate) mod players;
mod sprite;
mod text;

pub use camera::Camera;
pub use digits::big_number;
pub use explosion::Explosion;
pub use lives::Lives;
pub use map::{Map, MapError};
pub use players::{PerPlayer, opponent};
pub use sprite::{Sprite, overlap};
pub use text::{big_text, big_text_width, scrolling_text};
