//! What is held down, and by which device. Only real changes get past here: the console is never
//! told of a press of a button that is down.

use super::control::Control;
use super::keys::Key;
use super::pad;
use super::pointer::Pointer;
use brick_sdk::host::HeldButtons;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    #[serde(skip)]
    Key(Key),
    #[serde(skip)]
    Pointer(Pointer),
    /// A pad, and the part of it by what it is bound to.
    Pad(pad::Id, Control),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Held {
    source: Source,
    player: u32,
    control: Control,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HeldControls {
    /// A control is down while any of a player's devices holds it.
    by_player: Vec<Held>,
    /// The keys that are down, whether or not they are bound.
    #[serde(skip)]
    keys: Vec<Key>,
    /// What the console has been told, by a tape or by the player. A menu keeps presses from it.
    pub(crate) by_tape: HeldButtons,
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

    /// Whether the player's control goes down with this.
    pub fn press(&mut self, source: Source, player: u32, control: Control) -> bool {
        if self.by_player.iter().any(|held| held.source == source) {
            return false;
        }
        let was_up = !self.by_each().contains(&(player, control));
        self.by_player.push(Held { source, player, control });
        was_up
    }

    /// The controls that go up when these sources let go, each after its player.
    pub fn release(&mut self, which: &dyn Fn(Source) -> bool) -> Vec<(u32, Control)> {
        let mut released = self.by_each();
        self.keys.retain(|&key| !which(Source::Key(key)));
        self.by_player.retain(|held| !which(held.source));
        let still_down = self.by_each();
        released.retain(|control| !still_down.contains(control));
        released
    }

    /// The controls that are down, each after its player.
    pub fn by_each(&self) -> Vec<(u32, Control)> {
        self.by_player.iter().map(|held| (held.player, held.control)).collect()
    }

    /// The controls that anybody holds.
    pub fn down(&self) -> BTreeSet<Control> {
        self.by_player.iter().map(|held| held.control).collect()
    }
}
