//! What the console shows, and when that will next change.

use super::{Console, Play, card, curtain};
use crate::frame::{Frame, Mode};
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Fault, Info};
use std::sync::Arc;

impl Console {
    pub fn mode(&mut self) -> Mode {
        self.settle();
        self.play.as_ref().map_or(Mode::Menu, Play::mode)
    }

    /// Unlike [`mode`](Self::mode), this never waits for the cartridge.
    pub fn is_paused(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.paused)
    }

    /// Whether the game on show has set the record.
    pub fn holds_record(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.holds_record)
    }

    /// The chosen cartridge's label, or why it can't be loaded.
    pub fn info(&mut self) -> Result<Arc<Info>, Fault> {
        self.menu.info()
    }

    pub fn frame(&mut self) -> Frame {
        let mode = self.mode();
        let level = self.menu.setup.level;
        let variant = self.menu.setup.variant;
        let mut frame = Frame { mode, variant, level, speed: level.get(), ..Frame::default() };
        let mut state = 0;
        if let Some(play) = &self.play {
            let (game, status) = (&play.game, play.game.report.status);
            (frame.score, frame.level, frame.speed) = (status.score, status.level, status.speed);
            (frame.practice, state) = (game.practice, status.state);
            frame.screen = match &game.slot {
                Ok(_) => game.report.screen.clone(),
                Err(fault) => card::fault(format!("{} {fault}", self.rom().name)),
            };
            if play.has_curtain() {
                curtain::draw(game.since_end, &mut frame.screen);
            }
        } else {
            let has_kept_game = self.memory.offers(self.menu.rom());
            frame.screen = self.menu.screen(has_kept_game);
        }
        let (info, rom) = (self.menu.info().ok(), self.menu.rom());
        let label = info.as_deref().filter(|_| !rom.shelved);
        frame.cartridge = label.map_or(&rom.name, |info| &info.name).clone();
        frame.title = info.as_deref().map_or(&rom.name, |info| &info.title).clone();
        if let Some(info) = info {
            frame.state.extend(info.states.get(state as usize).map(|state| state.name.as_str()));
            if let Some(variant) = info.variant(variant) {
                (frame.variant_name, frame.rank) = (variant.name.clone(), variant.rank);
                frame.high_score = self.memory.record(rom, variant).unwrap_or(0);
            }
        }
        frame
    }

    /// Right after [`frame`](Self::frame): the ticks until it may change with no input.
    pub fn due(&self) -> Option<u32> {
        match &self.play {
            None => self.menu.due(),
            Some(play) if play.has_curtain() => curtain::due(play.game.since_end),
            Some(play) => play.game.due().filter(|_| !play.paused),
        }
    }

    /// The `check` line for the game on show.
    pub fn check(&mut self) -> Option<Step> {
        self.settle();
        self.play.as_ref()?.game.check()
    }

    /// The ticks that the game on show has lasted.
    pub fn time(&mut self) -> Option<u32> {
        self.settle();
        let game = &mut self.play.as_mut()?.game;
        game.flush();
        Some(game.report.status.time)
    }

    /// The last few states that the game entered, each after its time.
    pub fn trail(&self) -> Vec<(u32, String)> {
        let Some(game) = self.play.as_ref().map(|play| &play.game) else { return Vec::new() };
        let name = |state: u32| Some(game.info.as_ref()?.states.get(state as usize)?.name.clone());
        game.report.trail.iter().filter_map(|&(time, state)| Some((time, name(state)?))).collect()
    }
}
