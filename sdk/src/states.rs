//! Declared states, transitions and endings.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt::Debug;

/// How a final state ends the game. With two players, it is how it ends for player 1.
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
    /// Each state in order: itself, its name, its ending as in `brick.h`, and a bit for each successor.
    #[doc(hidden)]
    const TABLE: &'static [(Self, &'static str, u32, u64)];

    /// The state's place in the table.
    #[doc(hidden)]
    fn index(self) -> u32;
}

/// A state is saved by its name, so that a later build may put its states in another order.
#[doc(hidden)]
pub fn serialize_state<T: States, S: Serializer>(state: T, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(T::TABLE[state.index() as usize].1)
}

/// Reads what [`serialize_state`] wrote.
#[doc(hidden)]
pub fn deserialize_state<'de, T: States, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    let saved = String::deserialize(from)?;
    match T::TABLE.iter().find(|(_, name, ..)| *name == saved) {
        Some(&(state, ..)) => Ok(state),
        None => Err(D::Error::custom(format_args!("unknown state `{saved}`"))),
    }
}

/// Declares the enum `State`, with the transitions out of each state, and imports its variants.
///
/// A game begins in the first state, where it waits for [`Button::Start`](crate::Button::Start).
/// A final state has `won`, `lost` or `drawn` in place of a list. With two players those hold
/// for both, and `won_by_1` or `won_by_2` names a winner; against the console, these two are the
/// same as `won` and `lost`. Staying in a state needs no declaration. There can be 64 states.
///
/// The enum and its variants are public, so the declaration can have a module of its own, with
/// `use states::*` where it is needed. A `State` can be a field of the game: its default is the
/// first state, and it is saved by name. A game that implements `Default`, `Serialize` or
/// `Deserialize` for it by hand turns on this crate's feature `bare-state`, which leaves all three
/// out.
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
        #[allow(missing_docs, unreachable_pub)]
        pub enum State {
            $($(#[$doc])* $state),+
        }

        #[allow(unreachable_pub)]
        pub use State::*;

        $crate::state_as_data!(State);

        impl $crate::States for State {
            const TABLE: &'static [(Self, &'static str, u32, u64)] = &[$((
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
    (@ending won) => { $crate::Ending::Won as u32 };
    (@ending lost) => { $crate::Ending::Lost as u32 };
    (@ending drawn) => { $crate::Ending::Drawn as u32 };
    (@ending won_by_1) => { $crate::abi::WON_BY_1 };
    (@ending won_by_2) => { $crate::abi::WON_BY_2 };
    (@ending [$($next:ident),* $(,)?]) => { 0 };
    (@ending $other:tt) => {
        compile_error!(
            "a state leads to a list such as `[A, B]`, or is `won`, `lost` or `drawn`, \
             or with two players `won_by_1` or `won_by_2`"
        )
    };
    (@next [$($next:ident),* $(,)?]) => { 0 $(| 1 << State::$next as u32)* };
    (@next $ending:tt) => { 0 };
}

/// The traits that a field of the game needs.
#[cfg(not(feature = "bare-state"))]
#[doc(hidden)]
#[macro_export]
macro_rules! state_as_data {
    ($state:ty) => {
        impl ::core::default::Default for $state {
            fn default() -> Self {
                <Self as $crate::States>::TABLE[0].0
            }
        }

        impl $crate::__serde::Serialize for $state {
            fn serialize<S>(&self, to: S) -> ::core::result::Result<S::Ok, S::Error>
            where
                S: $crate::__serde::Serializer,
            {
                $crate::serialize_state(*self, to)
            }
        }

        impl<'de> $crate::__serde::Deserialize<'de> for $state {
            fn deserialize<D>(from: D) -> ::core::result::Result<Self, D::Error>
            where
                D: $crate::__serde::Deserializer<'de>,
            {
                $crate::deserialize_state(from)
            }
        }
    };
}

#[cfg(feature = "bare-state")]
#[doc(hidden)]
#[macro_export]
macro_rules! state_as_data {
    ($state:ty) => {};
}
