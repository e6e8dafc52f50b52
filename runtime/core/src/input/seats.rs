//! Which device is which player's, when two play on one console.

use super::bindings::Bindings;
use super::control::Control;
use super::keys::Key;
use super::pad;
use brick_sdk::parts::PerPlayer;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Half {
    Left,
    Right,
}

/// The arrows, and then A, B, C and Extra. Each half has a place for either hand.
const HALVES: [(Half, [&str; 8]); 2] = [
    (Half::Left, ["a", "d", "w", "s", "f space", "g", "v", "b"]),
    (
        Half::Right,
        ["left", "right", "up", "down", "l keypad_0", "k keypad_1", "j keypad_2", "i keypad_3"],
    ),
];

impl Half {
    /// Its keys, while two share the keyboard.
    pub fn keys(self) -> Bindings<Key> {
        let mut keys = Bindings::default();
        for (names, control) in HALVES[self as usize].1.into_iter().zip(Control::ALL) {
            keys.bind(control, &names.split(' ').filter_map(Key::named).collect::<Vec<Key>>());
        }
        keys
    }

    /// The half that has a key, and what the key does there.
    pub fn of(key: Key) -> Option<(Self, Control)> {
        HALVES.into_iter().find_map(|(half, keys)| {
            let place =
                keys.iter().position(|names| names.split(' ').any(|it| it == key.name()))?;
            Some((half, Control::ALL[place]))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    /// Unless the other player has the other half, this player has the whole keyboard.
    Keys(Half),
    Pad {
        id: pad::Id,
        model: String,
    },
    Touch,
}

#[derive(Clone, Default, Serialize, Deserialize)]
enum Seat {
    #[default]
    Free,
    Taken(Controller),
    /// Its pad is unplugged. Any device may take it, and a pad of that model gets it unasked.
    Lost {
        id: pad::Id,
        model: String,
    },
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Seats(PerPlayer<Seat>);

impl Seats {
    pub fn controller(&self, player: u32) -> Option<&Controller> {
        if let Seat::Taken(controller) = &self.0[player] { Some(controller) } else { None }
    }

    pub fn are_full(&self) -> bool {
        self.controller(1).is_some() && self.controller(2).is_some()
    }

    /// The first player whose controller is such.
    pub fn find(&self, is_wanted: &dyn Fn(&Controller) -> bool) -> Option<u32> {
        [1, 2].into_iter().find(|&player| self.controller(player).is_some_and(is_wanted))
    }

    pub fn of_pad(&self, pad: pad::Id) -> Option<u32> {
        self.find(&|controller| matches!(controller, Controller::Pad { id, .. } if *id == pad))
    }

    pub fn share_keyboard(&self) -> bool {
        [1, 2].iter().all(|&player| matches!(self.controller(player), Some(Controller::Keys(_))))
    }

    /// Gives it the first free seat. False if it has one already, or there is none.
    pub fn join(&mut self, controller: Controller) -> bool {
        let is_seated = self.find(&|seated| *seated == controller).is_some();
        let free = [1, 2].into_iter().find(|&player| self.controller(player).is_none());
        let Some(player) = free.filter(|_| !is_seated) else { return false };
        let is_new_pair = matches!(self.0[player], Seat::Free);
        self.0[player] = Seat::Taken(controller);
        if is_new_pair && self.share_keyboard() {
            // Player 1's screen is on the left, and so must their keys be.
            let seat = |half: Half| Seat::Taken(Controller::Keys(half));
            self.0 = PerPlayer::new(seat(Half::Left), seat(Half::Right));
        }
        true
    }

    /// Gives a pad the seat of the keyboard's right half. False unless two share the keyboard.
    pub fn take_over(&mut self, pad: Controller) -> bool {
        let half = self.find(&|seated| *seated == Controller::Keys(Half::Right));
        let Some(player) = half.filter(|_| self.share_keyboard()) else { return false };
        self.0[player] = Seat::Taken(pad);
        true
    }

    /// Returns the player who had the pad.
    pub fn unplug(&mut self, pad: pad::Id) -> Option<u32> {
        let player = self.of_pad(pad)?;
        if let Seat::Taken(Controller::Pad { id, model }) = self.0[player].clone() {
            self.0[player] = Seat::Lost { id, model };
        }
        Some(player)
    }

    /// Returns the player whose pad has come back. If both have lost one of this model, the one
    /// whose pad had this id gets it.
    pub fn plug_in(&mut self, id: pad::Id, model: &str) -> Option<u32> {
        let fit = |(player, seat): (u32, &Seat)| match seat {
            Seat::Lost { id: old, model: lost } if lost == model => Some((*old != id, player)),
            _ => None,
        };
        let (_, player) = self.0.iter().filter_map(fit).min()?;
        self.0[player] = Seat::Taken(Controller::Pad { id, model: model.into() });
        Some(player)
    }
}
