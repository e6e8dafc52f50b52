//! What a [`Machine`](super::Machine) needs of a cartridge, in whatever form its code is.

use super::services::Services;
use super::{Fault, Info};
use crate::parts::PerPlayer;
use crate::{Event, Screen};
use std::sync::Arc;

/// The most bytes that a game may save.
pub const MAX_SAVE: usize = 1024 * 1024;

/// A cartridge's code, from which any number of games can be made.
pub trait Module {
    type Instance: Instance;

    /// Its description, which has been [checked](Info::checked).
    fn info(&self) -> &Info;

    /// The data of a new game, before its first event.
    fn instantiate(self: &Arc<Self>) -> Result<Self::Instance, Fault>;

    /// Lines about likely mistakes in its source, from all play since this was first called.
    /// `None` if it takes no notes.
    fn notes(&self) -> Result<Option<String>, Fault> {
        Ok(None)
    }
}

/// One game's data, inside its cartridge. Each `state` is one that the description has.
pub trait Instance: Sized {
    /// Handles an event, and returns the state to be in. The machine checks the transition.
    fn step(&mut self, state: u32, event: Event, cx: &mut StepContext) -> Result<u32, Fault>;

    /// The screen of player 1 or 2.
    fn draw(&self, state: u32, player: u32) -> Result<Screen, Fault>;

    /// At most [`MAX_SAVE`] bytes.
    fn save(&self) -> Result<Vec<u8>, Fault>;

    /// Takes the bytes that `save` gave, perhaps in an older build.
    fn load(&mut self, bytes: &[u8]) -> Result<(), Fault>;

    /// An independent game with the same data.
    fn copy(&self) -> Result<Self, Fault>;
}

/// What a cartridge is lent for one step: the context of `brick.h`, with no pointers. The machine
/// takes back `score` and the fields after it.
pub struct StepContext<'a> {
    pub variant: u32,
    pub start_level: u32,
    pub level_count: u32,
    pub players: u32,
    pub player: u32,
    /// A bit for each button that is down.
    pub held: PerPlayer<u32>,
    pub time: u32,
    /// When the state was entered.
    pub entered: u32,
    pub score: u32,
    pub score_2: u32,
    pub level: u32,
    pub speed: u32,
    /// The time of the earliest timer that the step has asked about.
    pub wake: u32,
    /// Whether the game needs no tick before `wake`.
    pub idle: bool,
    pub services: Services<'a>,
}
