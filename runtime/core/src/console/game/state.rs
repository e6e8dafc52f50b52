//! A running game in a save state.

use super::{Game, GameState};
use crate::cartridge::{CartridgeLoader, Duel, Entry, Report};
use brick_sdk::host::{Fault, HeldButtons, Input};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
pub(in crate::console) struct RunningGame {
    state: GameState,
    cartridge: CartridgeState,
    report: Report,
    queue: Vec<Input>,
    held: HeldButtons,
    fault_repeats: bool,
    unsaved: bool,
    new_memory: Option<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
enum CartridgeState {
    Checkpoint(Vec<u8>),
    /// It can't save, so its timeline has to be played again.
    AtEndOfTape,
    Fault(Fault),
}

impl Game {
    /// A host may ask at every tick, so unlike a [`snapshot`](Self::snapshot) this neither plays
    /// the queue nor marks the tape. Either would add a line to the tape each time.
    pub(in crate::console) fn save_running(&mut self) -> RunningGame {
        let cartridge = match &mut self.backend {
            Err(fault) => CartridgeState::Fault(fault.clone()),
            Ok(backend) if !backend.info().can_save => CartridgeState::AtEndOfTape,
            Ok(backend) => match backend.save() {
                Ok(Ok(checkpoint)) => CartridgeState::Checkpoint(checkpoint),
                _ => CartridgeState::AtEndOfTape,
            },
        };
        RunningGame {
            state: self.state.clone(),
            cartridge,
            // A checkpoint forgets these two, which are only for authors.
            report: Report { trail: Vec::new(), visited: 0, ..self.report.clone() },
            queue: self.queue.clone(),
            held: self.held,
            fault_repeats: self.fault_repeats,
            unsaved: self.unsaved,
            new_memory: self.new_memory.clone(),
        }
    }

    /// Fails if the cartridge refuses the game.
    pub(in crate::console) fn from_running(
        running: RunningGame,
        entry: Entry,
        loader: Arc<dyn CartridgeLoader>,
    ) -> Result<Self, Fault> {
        let RunningGame { state, cartridge, mut report, .. } = running;
        let load = || loader.load(&entry.id);
        let mut backend = load().and_then(|it| Duel::suited(it, &state.timeline.setup, load));
        let info = backend.as_ref().ok().map(|backend| backend.info().clone());
        if let CartridgeState::Fault(fault) = cartridge {
            backend = Err(fault);
        } else {
            let backend = backend.as_mut().map_err(|fault| fault.clone())?;
            match cartridge {
                CartridgeState::Checkpoint(checkpoint) => backend.restore(checkpoint)?,
                _ => state.timeline.clone().replay(backend)?,
            };
            report = Box::new(report).checked(backend.info())?;
        }
        Ok(Self {
            state,
            online_player: None,
            entry,
            loader,
            backend,
            info,
            report,
            queue: running.queue,
            held: running.held,
            fault_repeats: running.fault_repeats,
            unsaved: running.unsaved,
            new_memory: running.new_memory,
            effects: Vec::new(),
        })
    }
}
