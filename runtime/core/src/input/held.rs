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
    /// The keys that are down, whether or not they are bound.
    keys: Vec<Key>,
    /// What the console has been told, by a tape or by the player. A menu keeps presses from it.
    pub(crate) by_tape: BTreeSet<Button>,
}

impl HeldControls {
    /// Whether the key goes down with this. A desktop's auto-repeat changes nothing.
    pub fn press_key(&mut self, key: Key) -> bool {
        let was_up = !self.keys.contains(&key);
        self.keys.extend(was_up.then_some(key));
        was_up
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.keys.iter().copied()
    }

    /// Whether the control goes down with this.
    pub fn press(&mut self, source: Source, control: Control) -> bool {
        if self.by_player.iter().any(|held| held.source == source) {
            return false;
        }
        let was_up = self.by_player.iter().all(|held| held.control != control);
        self.by_player.push(Held { source, control });
        was_up
    }

    /// The controls that go up when these sources let go.
    pub fn release(&mut self, which: &dyn Fn(Source) -> bool) -> BTreeSet<Control> {
        let mut released = self.down();
        self.keys.retain(|&key| !which(Source::Key(key)));
        self.by_player.retain(|held| !which(held.source));
        released.retain(|&control| self.by_player.iter().all(|held| held.control != control));
        released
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
            _ => true,
        }
    }
}
