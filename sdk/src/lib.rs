//! Everything that a game for brickconsole needs.
//!
//! A game is a state machine. [`states!`] declares its states and transitions, [`Cartridge`] says
//! what each state does with an [`Event`] and how it looks, and [`export!`] turns it into a
//! library that the console can load.
//!
//! ```
//! use brick_sdk::prelude::*;
//!
//! states! {
//!     Start => [Falling],
//!     Falling => [Landed],
//!     Landed => lost,
//! }
//!
//! #[derive(Clone, Default, Serialize, Deserialize)]
//! struct Drop {
//!     brick: Point,
//! }
//!
//! impl Cartridge for Drop {
//!     type State = State;
//!     const LABEL: Label = Label::new("drop", "Drop").help("Watch the brick fall.");
//!
//!     fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
//!         match (state, event) {
//!             (Start, Press(Button::Start)) => Falling,
//!             (Falling, Tick) if cx.every(20) => {
//!                 self.brick.y += 1;
//!                 if self.brick.y == HEIGHT - 1 { Landed } else { Falling }
//!             }
//!             _ => cx.idle(state),
//!         }
//!     }
//!
//!     fn draw(&self, _: State, screen: &mut Screen) {
//!         screen.set(self.brick, Cell::ON);
//!     }
//! }
//!
//! export!(Drop);
//!
//! # fn main() {
//! let game = brick_sdk::testing::Play::<Drop>::tape("tap start\nwait 400");
//! assert_eq!(game.state(), Landed);
//! # }
//! ```
//!
//! [`parts`] has sprites, lives and the like, and [`testing`] has the test kit.
//!
//! A game must be deterministic: it uses no clock but [`Context`]'s, no randomness but
//! [`Random`], no files, and no `HashMap` order. Tapes, tests, rewinding and reloading rest on it.

mod cartridge;
mod cell;
mod context;
mod event;
mod geometry;
mod grid;
mod label;
mod level;
mod notes;
mod option;
mod random;
mod screen;
mod sound;
mod states;

pub mod parts;
pub mod testing;

#[doc(hidden)]
pub mod abi;
#[doc(hidden)]
pub mod guest;
#[doc(hidden)]
pub mod host;

// For `states!`, in a game that may have no serde of its own.
#[doc(hidden)]
pub use serde as __serde;
#[doc(hidden)]
pub use states::{deserialize_state, serialize_state};

pub use cartridge::Cartridge;
pub use cell::{Cell, Look, Tint};
pub use context::{Context, SECOND};
pub use event::{Button, Event};
pub use geometry::{Direction, HEIGHT, Point, WIDTH};
pub use grid::Grid;
pub use label::{Label, Rank, Variant};
pub use level::Level;
pub use option::GameOption;
pub use random::{Generator, Random};
pub use screen::Screen;
pub use sound::Sound;
pub use states::{Ending, States};

/// The one import that a game needs.
///
/// The events and the playing buttons come by their bare names, so that a rule reads
/// `(Moving, Press(Left))`. [`Button::Start`] doesn't, as most games have a state of that name.
pub mod prelude {
    pub use crate::Button::{Action, Alt, Aux, Down, Left, Right, Up};
    pub use crate::Event::{Enter, PointAt, Press, Release, Repeat, Tick};
    pub use crate::parts::{Explosion, Lives, Sprite, overlap};
    pub use crate::{
        Button, Cartridge, Cell, Context, Direction, Event, GameOption, Grid, HEIGHT, Label, Level,
        Point, Random, Rank, SECOND, Screen, Sound, Tint, Variant, WIDTH, export, states,
    };
    pub use serde::{Deserialize, Serialize};
}
