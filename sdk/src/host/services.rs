//! What the functions of a cartridge's context work on. Every backend calls these.

use super::notation::{self, Note};
use super::{Fault, Info};
use crate::{Generator, Random, SECOND, Sound};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The most bytes that a cartridge may remember.
pub const MAX_MEMORY: usize = 16 * 1024;
/// The most effects, and the most tunes, that wait to be played.
const MAX_SOUNDS: usize = 16;

/// The part of a game's state that these functions read and change. Checkpoints store it.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Extras {
    pub(super) options: BTreeMap<String, String>,
    #[serde(with = "hex")]
    pub(super) memory: Vec<u8>,
    /// The text of the tune that loops.
    pub(super) music: String,
}

/// What steps have left for the console to take.
#[derive(Default)]
pub(super) struct Output {
    pub(super) sounds: Vec<Sound>,
    pub(super) tunes: Vec<Vec<Note>>,
    pub(super) memory_changed: bool,
    /// The first wrong use of a function. The game ends when its step has returned.
    pub(super) fault: Option<Fault>,
}

pub struct Services<'a> {
    pub(super) info: &'a Info,
    pub(super) generator: &'a mut Generator,
    pub(super) extras: &'a mut Extras,
    pub(super) output: &'a mut Output,
    /// Whether this step has drawn a random number.
    pub(super) used_random: bool,
}

impl Services<'_> {
    /// A number below `bound`.
    pub fn random(&mut self, bound: u32) -> u32 {
        self.used_random = true;
        self.generator.below(bound)
    }

    /// Plays the effect with this code. An unknown one is ignored, and so is a flood of them.
    pub fn sound(&mut self, code: u32) {
        if self.output.sounds.len() < MAX_SOUNDS {
            self.output.sounds.extend(Sound::ALL.get(code as usize));
        }
    }

    /// Plays one note, held to what can be heard, and to ten seconds.
    pub fn tone(&mut self, hertz: u32, ticks: u32) {
        let millis = ticks.min(10 * SECOND) * 1000 / SECOND;
        self.add_tune(vec![(hertz.clamp(20, 8000) as u16, millis as u16)]);
    }

    /// Plays a tune once.
    pub fn play(&mut self, tune: &[u8]) {
        if let Some(notes) = self.parse(tune) {
            self.add_tune(notes);
        }
    }

    /// Loops a tune, in place of the one that did.
    pub fn music(&mut self, tune: &[u8]) {
        if tune != self.extras.music.as_bytes() && self.parse(tune).is_some() {
            self.extras.music = String::from_utf8_lossy(tune).into();
        }
    }

    fn parse(&mut self, tune: &[u8]) -> Option<Vec<Note>> {
        let notes = notation::parse(&String::from_utf8_lossy(tune));
        notes.map_err(|why| self.fail(format!("played a bad tune: {why}"))).ok()
    }

    fn add_tune(&mut self, notes: Vec<Note>) {
        if self.output.tunes.len() < MAX_SOUNDS {
            self.output.tunes.push(notes);
        }
    }

    /// The place of the chosen value among the choices of the label's option in this place.
    pub fn option(&mut self, place: u32) -> u32 {
        let Some(option) = self.info.options.get(place as usize) else {
            self.fail(format!("asked for option {place}, which its label doesn't have"));
            return 0;
        };
        let chosen = self.extras.options.get(&option.name);
        option.choices.iter().position(|choice| Some(choice) == chosen).unwrap_or(0) as u32
    }

    pub fn memory(&self) -> &[u8] {
        &self.extras.memory
    }

    pub fn remember(&mut self, bytes: &[u8]) {
        if bytes.len() > MAX_MEMORY {
            self.fail(format!("tried to remember more than {MAX_MEMORY} bytes"));
        } else if bytes != self.extras.memory {
            self.extras.memory = bytes.into();
            self.output.memory_changed = true;
        }
    }

    fn fail(&mut self, fault: Fault) {
        self.output.fault.get_or_insert(fault);
    }
}
