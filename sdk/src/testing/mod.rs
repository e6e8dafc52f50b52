//! The test kit: play a tape, then look at the state, the data or the picture.
//!
//! It runs the game through the same C interface and the same engine as the console.
//!
//! ```
//! # use brick_sdk::prelude::*;
//! # states! { Start => [Waiting], Waiting => [Done], Done => won }
//! # #[derive(Clone, Default, Serialize, Deserialize)] struct Reflex;
//! # impl Cartridge for Reflex {
//! #     type State = State;
//! #     const LABEL: Label = Label::new("reflex", "Reflex");
//! #     fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
//! #         match (state, event) {
//! #             (Start, Press(Button::Start)) => Waiting,
//! #             (Waiting, Press(Action)) => Done,
//! #             _ => cx.idle(state),
//! #         }
//! #     }
//! #     fn draw(&self, _: State, _: &mut Screen) {}
//! # }
//! # fn main() {
//! use brick_sdk::testing::{Play, mash};
//!
//! let game = Play::<Reflex>::tape("tap start\nwait 30\ntap action");
//! assert_eq!(game.state(), Done);
//! println!("{game}"); // or insta::assert_snapshot!(game)
//!
//! // What must hold whatever the player does.
//! mash::<Reflex>(5, |game| assert_eq!(game.score(), 0));
//!
//! // A bot sees only the screen, and its hands are 200 ms late.
//! let mut game = Play::<Reflex>::start(1, 1, 1);
//! game.bot(600, |_screen, hands| hands.tap(Action));
//! assert_eq!((game.state(), game.time()), (Done, 12));
//! # }
//! ```

mod bot;
mod demo;
mod mash;
mod play;
mod skill;

pub use bot::Hands;
pub use mash::mash;
pub use play::Play;

// For the bundled games' tests. Their standards may change, so these are not promised.
#[doc(hidden)]
pub use {bot::gunner, skill::Skill};
