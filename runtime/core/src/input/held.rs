//! What is held down, and by which device. Only real changes get past here: the console is never
//! told of a press of a button that is down.

use super::control::Control;
use super::keys::Key;
use super::pad;
use super::pointer::Pointer;
use brick_sdk::Button;
use brick_sdk::host::Input;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(Key),
    Pointer(Pointer),
    /// A pad, and the part of it by what it is bound to.
    Pad(pad::Id, Control),
}

#[derive(Clone, Copy)]
struct Held {
    source: Source,
    control: Control,
}

#[derive(Default)]
pub struct HeldControls {
    /// A control is down while any of the player's devices holds it.
    by_player: Vec<Held>,
    /// A tape is a device too. It is apart, as the player's buttons steer a replay.
    pub(crate) by_tape: BTreeSet<Button>,
}

impl HeldControls {
    /// Whether the control goes down with this. A desktop's auto-repeat changes nothing.
    pub fn press(&mut self, source: Source, control: Control) -> bool {
        if self.by_player.iter().any(|held| held.source == source) {
            return false;
        }
        let was_up = self.by_player.iter().all(|held| held.control != control);
        self.by_player.push(Held { source, control });
        was_up
    }

    /// The controls that go up when these sources let go.
    pub fn release(&mut self, which: impl Fn(Source) -> bool) -> BTreeSet<Control> {
        let before = self.down();
        self.by_player.retain(|held| !which(held.source));
        &before - &self.down()
    }

    /// The controls that the player holds.
    pub fn down(&self) -> BTreeSet<Control> {
        self.by_player.iter().map(|held| held.control).collect()
    }

    /// Takes in an input from a tape. False if it changes nothing.
    pub fn follow_tape(&mut self, input: Input) -> bool {
        match input {
            Input::Press(button) => self.by_tape.insert(button),
            Input::Release(button) => self.by_tape.remove(&button),
            Input::Wait(_) | Input::PointAt(_) => true,
        }
    }
}
