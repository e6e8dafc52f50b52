//! Declared states, transitions and endings.

use serde::{Deserialize, Serialize};
use std::fmt::Debug;

/// How a final state ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// The player won.
    Won = 1,
    /// The player lost.
    Lost = 2,
    /// Nobody won.
    Drawn = 3,
}

/// The states of a game. Only [`states!`](crate::states) implements it.
pub trait States: Copy + Eq + Debug + 'static {
    /// Each state in order: itself, its name, its ending, and a bit for each successor.
    #[doc(hidden)]
    const TABLE: &'static [(Self, &'static str, Option<Ending>, u64)];

    /// The state's place in the table.
    #[doc(hidden)]
    fn index(self) -> u32;
}

/// Declares the enum `State`, with the transitions out of each state, and imports its variants.
///
/// A game begins in the first state, where it waits for [`Button::Start`](crate::Button::Start).
/// A final state has `won`, `lost` or `drawn` in place of a list. Staying in a state needs no
/// declaration. There can be 64 states.
///
/// ```
/// brick_sdk::states! {
///     Start => [Aiming],
///     /// A state may have a doc comment.
///     Aiming => [Hit, Missed],
///     Hit => won,
///     Missed => lost,
/// }
/// # fn main() { assert_ne!(Aiming, State::Hit); }
/// ```
#[macro_export]
macro_rules! states {
    ($($(#[$doc:meta])* $state:ident => $then:tt),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        enum State {
            $($(#[$doc])* $state),+
        }

        use State::*;

        impl $crate::States for State {
            const TABLE: &'static [(Self, &'static str, Option<$crate::Ending>, u64)] = &[$((
                $state,
                stringify!($state),
                $crate::states!(@ending $then),
                $crate::states!(@next $then),
            )),+];

            fn index(self) -> u32 {
                self as u32
            }
        }
    };
    (@ending won) => { Some($crate::Ending::Won) };
    (@ending lost) => { Some($crate::Ending::Lost) };
    (@ending drawn) => { Some($crate::Ending::Drawn) };
    (@ending [$($next:ident),* $(,)?]) => { None };
    (@ending $other:tt) => {
        compile_error!("a state leads to a list such as `[A, B]`, or is `won`, `lost` or `drawn`")
    };
    (@next [$($next:ident),* $(,)?]) => { 0 $(| 1 << State::$next as u32)* };
    (@next $ending:tt) => { 0 };
}
