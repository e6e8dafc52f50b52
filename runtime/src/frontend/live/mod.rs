//! A console in real time, apart from any screen. A [`Deck`] has the clock, the pads and the
//! speaker, and runs a [`Program`]: the [`Player`], the [`Viewer`] of a replay, or an author's
//! [`Workbench`].

mod deck;
mod help;
mod mailbox;
mod player;
mod spiral;
mod viewer;
mod workbench;

pub use deck::Deck;
pub use mailbox::Mailbox;
pub use player::Player;
pub use viewer::Viewer;
pub use workbench::{Bulletin, Workbench};

use crate::console::News;
use crate::display::{Overlay, View};
use crate::frame::Mode;
use crate::input::{Control, Key};
use brick_sdk::Point;

/// What a deck runs. The deck itself sees to Quit, Help, Mute, Screenshot and setting up pads.
pub trait Program: Send {
    /// A control went down, or up.
    fn control(&mut self, control: Control, down: bool);
    /// A key that is bound to nothing went down.
    fn key(&mut self, _key: Key) {}
    /// The mouse is over a cell. Returns whether a click there means anything.
    fn point(&mut self, _at: Point) -> bool {
        false
    }
    /// The player's attention is elsewhere.
    fn pause(&mut self);
    fn wait(&mut self, ticks: u32);
    fn mode(&mut self) -> Mode;
    /// The frame, and any overlay, notice or status. It is asked for after every event.
    fn view(&mut self) -> View;
    /// Right after [`view`](Self::view): the ticks until there is more to do with no input.
    fn due(&self) -> Option<u32>;
    fn help(&mut self) -> Overlay;
    fn take_news(&mut self) -> Vec<News>;
    /// Stores everything. False if something that was asked for could not be.
    fn close(&mut self) -> bool;
}
