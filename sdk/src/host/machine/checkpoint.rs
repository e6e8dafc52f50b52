//! A game in progress as bytes, which every later version must read.

use super::{Machine, NEVER, Progress, is_unused};
use crate::Button;
use crate::host::instance::{Instance, Module};
use crate::host::{Fault, text};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Version 2 has options, memory, music and a second player. A game with none of them is still
/// saved as version 1.
const VERSION: u32 = 2;

/// States and variants go by name, so that a newer cartridge may reorder them.
#[derive(Serialize, Deserialize)]
struct Checkpoint<'a> {
    version: u32,
    save_version: u32,
    state: String,
    variant: String,
    progress: Progress,
    #[serde(serialize_with = "as_bytes")]
    game: &'a [u8],
}

fn as_bytes<S: serde::Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// What every version of a checkpoint has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl<M: Module> Machine<M> {
    /// The whole game, as CBOR.
    pub fn save(&self) -> Result<Vec<u8>, Fault> {
        let info = self.info();
        let is_plain = is_unused(&self.progress.extras) && is_unused(&self.progress.second);
        let checkpoint = Checkpoint {
            version: if is_plain { 1 } else { VERSION },
            save_version: info.save_version,
            state: info.states[self.state as usize].name.clone(),
            variant: info.variants[self.progress.setup.variant as usize - 1].name.clone(),
            progress: self.progress.clone(),
            game: &self.instance.save()?,
        };
        cbor4ii::serde::to_vec(Vec::new(), &checkpoint).map_err(|error| error.to_string())
    }

    /// The game that [`save`](Self::save) wrote, perhaps with an older build of the cartridge.
    pub fn restore(cartridge: &Arc<M>, bytes: &[u8]) -> Result<Self, Fault> {
        const DAMAGED: &str = "was given a damaged saved game";
        let Versioned { version } = cbor4ii::serde::from_slice(bytes).map_err(|_| DAMAGED)?;
        if version > VERSION {
            return Err("was given a game that a newer console saved".into());
        }
        let Checkpoint { save_version, state, variant, mut progress, game, .. } =
            cbor4ii::serde::from_slice(bytes).map_err(|_| DAMAGED)?;
        let info = cartridge.info();
        if save_version != info.save_version {
            let now = info.save_version;
            return Err(format!("now saves in version {now}, and that game is in {save_version}"));
        }
        let missing =
            |what: &str, name: &str| format!("no longer has the {what} {}", text::quoted(name));
        let place = info.states.iter().position(|known| known.name == state);
        let state = place.ok_or_else(|| missing("state", &state))?;
        let place = info.variants.iter().position(|known| known.name == variant);
        progress.setup.variant = place.ok_or_else(|| missing("variant", &variant))? as u32 + 1;
        let most_held = progress.buttons.len().max(progress.second.buttons.len());
        if progress.time == NEVER || most_held > Button::ALL.len() {
            return Err(DAMAGED.into());
        }
        let variant = progress.setup.variant;
        for (name, choice) in &progress.extras.options {
            info.check_choice(variant, name, choice)?;
        }
        let levels = 1..=info.variants[variant as usize - 1].levels;
        for level in [progress.setup.level, progress.level] {
            if !levels.contains(&level) {
                return Err(missing("level", &level.to_string()));
            }
        }
        // The game gets the next tick, as a newer build of it may have other timers.
        progress.wake = progress.time + 1;
        let mut instance = cartridge.instantiate()?;
        instance.load(game)?;
        Ok(Self::assemble(cartridge, instance, state as u32, progress))
    }
}
