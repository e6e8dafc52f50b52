//! The trait that every game implements.

use crate::{Context, Event, Label, Screen, States};
use serde::{Serialize, de::DeserializeOwned};

/// A game: its data, what each state does with an event, and how it looks.
///
/// Each game starts from [`Default`], in the first state. The data is saved through serde, by
/// field name, when the player leaves in mid-game. So give a field that you add later
/// `#[serde(default)]`, or raise [`Label::save_version`]. A game and its copies may run on
/// different threads, so the data is [`Send`].
///
/// The [crate's front page](crate) has a whole game.
pub trait Cartridge: Clone + Default + Serialize + DeserializeOwned + Send + 'static {
    /// The enum that [`states!`](crate::states) declares.
    type State: States;

    /// The game's name, help and variants.
    const LABEL: Label;

    /// Handles one event, and returns the state to be in afterwards.
    ///
    /// Returning another state is a transition. It must be a declared one, and the new state gets
    /// [`Event::Enter`] at once. Return [`Context::idle`] for an event that means nothing.
    fn step(&mut self, state: Self::State, event: Event, cx: &mut Context) -> Self::State;

    /// Draws the game on a blank screen.
    ///
    /// The picture follows from the data and the state alone. If it depends on the variant, the
    /// level or the score, have [`step`](Self::step) keep what it needs in a field.
    fn draw(&self, state: Self::State, screen: &mut Screen);
}
