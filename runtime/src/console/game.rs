//! One game: its cartridge, its tape, and the inputs on their way.
//!
//! Inputs are queued and cross to the cartridge together when someone needs to know the outcome.

use super::reel::Reel;
use crate::frame::Mode;
use brick_core::cartridge::{Backend, Report};
use brick_sdk::host::tape::{self, MAX_TICKS, Step};
use brick_sdk::host::{Fault, Info, Input, Setup};
use brick_sdk::{Button, Sound};
use std::collections::BTreeSet;
use std::sync::Arc;

/// The most inputs in one message.
pub(super) const BATCH: usize = 1024;

pub(super) struct Game {
    pub(super) setup: Setup,
    pub(super) info: Option<Arc<Info>>,
    /// After a fault, the fault.
    pub(super) slot: Result<Box<dyn Backend>, Fault>,
    pub(super) report: Report,
    /// The inputs that have been played, without a header.
    pub(super) tape: Reel,
    /// The ticks on the tape.
    pub(super) length: u32,
    pub(super) held: BTreeSet<Button>,
    /// The ticks since the game ended.
    pub(super) since_end: u32,
    pub(super) practice: bool,
    queue: Vec<Input>,
    sounds: Vec<Sound>,
}

impl Game {
    /// A game that waits for Start, or has a fault already.
    pub(super) fn new(slot: Result<Box<dyn Backend>, Fault>, setup: Setup) -> Self {
        let mut game = Self::unbegun(slot, setup);
        game.ask(|slot| slot.begin(setup));
        game
    }

    pub(super) fn unbegun(slot: Result<Box<dyn Backend>, Fault>, setup: Setup) -> Self {
        let mut report = Report::default();
        (report.status.level, report.status.speed) = (setup.level, setup.level.get());
        Self {
            setup,
            info: slot.as_ref().ok().map(|slot| slot.info().clone()),
            slot,
            report,
            tape: Reel::default(),
            length: 0,
            held: BTreeSet::new(),
            since_end: 0,
            practice: false,
            queue: Vec::new(),
            sounds: Vec::new(),
        }
    }

    /// Puts a request to the cartridge and takes in its report, or its fault.
    pub(super) fn ask(
        &mut self,
        request: impl FnOnce(&mut Box<dyn Backend>) -> Result<Report, Fault>,
    ) {
        let Ok(slot) = &mut self.slot else { return };
        match request(slot) {
            Ok(report) => self.report = report,
            Err(fault) => {
                self.report.status.score = slot.score();
                self.slot = Err(fault);
            }
        }
    }

    /// How it ended, as far as is known without settling.
    pub(super) fn end(&self) -> Option<Mode> {
        match &self.slot {
            Ok(slot) => {
                slot.info().states[self.report.status.state as usize].ending.map(Mode::from)
            }
            Err(_) => Some(Mode::Fault),
        }
    }

    pub(super) fn input(&mut self, input: Input) {
        let over = self.end().is_some();
        match (input, self.queue.last_mut()) {
            (Input::Wait(ticks), _) if over => {
                self.since_end = self.since_end.saturating_add(ticks)
            }
            (Input::Wait(0), _) => {}
            _ if over => {}
            (Input::Wait(more), Some(Input::Wait(ticks))) if *ticks + more <= MAX_TICKS => {
                *ticks += more;
            }
            (Input::Press(button), _) if !self.held.insert(button) => {}
            (Input::Release(button), _) if !self.held.remove(&button) => {}
            _ => self.queue.push(input),
        }
    }

    pub(super) fn release_all(&mut self) {
        self.held.clone().into_iter().for_each(|button| self.input(Input::Release(button)));
    }

    pub(super) fn is_backed_up(&self) -> bool {
        self.queue.len() >= BATCH
    }

    /// The ticks until something can happen with no input. Zero means that it is time to settle.
    pub(super) fn due(&self) -> Option<u32> {
        match self.queue[..] {
            _ if self.end().is_some() => None,
            [] => self.report.due,
            [Input::Wait(ticks)] => self.report.due.map(|due| due.saturating_sub(ticks)),
            _ => Some(0),
        }
    }

    /// Brings the report up to date. True if the cartridge had to be asked.
    pub(super) fn settle(&mut self) -> bool {
        self.due() == Some(0) && self.flush()
    }

    /// Plays the whole queue, even ticks in which nothing can happen.
    pub(super) fn flush(&mut self) -> bool {
        if self.queue.is_empty() {
            return false;
        }
        let (queue, began) = (std::mem::take(&mut self.queue), self.report.status.time);
        self.ask(|slot| slot.run(queue.clone()));
        // After a fault all goes on the tape, as we don't know which input caused it.
        let (used, mut ticks_used) = match self.slot {
            Ok(_) => (self.report.used, self.report.status.time.saturating_sub(began)),
            Err(_) => (queue.len(), u32::MAX),
        };
        for (place, mut input) in queue.into_iter().enumerate() {
            if let Input::Wait(ticks) = &mut input {
                let played = ticks_used.min(*ticks);
                self.since_end = self.since_end.saturating_add(*ticks - played);
                self.length = self.length.saturating_add(played);
                (ticks_used, *ticks) = (ticks_used - played, played);
            }
            if place < used {
                self.tape.push(Step::Input(input));
            }
        }
        self.sounds.append(&mut self.report.sounds);
        if self.tape.wants_check() {
            self.tape.extend(self.check());
        }
        true
    }

    /// The line that says where a settled game stands.
    pub(super) fn check(&self) -> Option<Step> {
        self.slot.is_ok().then(|| tape::check(self.report.status.score, &self.report.screen))
    }

    pub(super) fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    pub(super) fn is_repeatable(&self) -> bool {
        self.info.as_ref().is_none_or(|info| info.repeatable)
    }

    /// `None` if the cartridge can't save, or has a fault in trying.
    pub(super) fn checkpoint(&mut self) -> Option<Vec<u8>> {
        let slot = self.slot.as_mut().ok().filter(|slot| slot.info().can_save)?;
        slot.save().map_err(|fault| self.slot = Err(fault)).ok()?.ok()
    }
}
