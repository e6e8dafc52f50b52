//! A game's past: keeping and resuming it, rewinding it, and playing it again on new code.

use super::Kept;
use super::game::{BATCH, Game};
use super::reel::{self, Reel};
use brick_core::cartridge::Backend;
use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{Fault, Input, Setup};
use brick_sdk::{Button, SECOND};

/// How far before a rewind's target the anchor is dropped. Each rewind replays at most this much,
/// and a whole replay is needed once for each such stretch.
const ANCHOR_REACH: u32 = 20 * SECOND;

/// A place on the tape, and the game as it was there. It is all the memory that rewinding takes.
pub(super) struct Anchor {
    offset: usize,
    length: u32,
    held: Vec<Button>,
    checkpoint: Vec<u8>,
}

impl Game {
    /// The tape from its header to a last `check`.
    pub(super) fn recording(&mut self, cartridge: &str) -> String {
        self.flush();
        let check = tape::write(&self.check());
        let body = self.tape.text();
        let check = if body.ends_with(&check) { "" } else { &check };
        tape::write(&tape::header(cartridge, self.setup)) + body + check
    }

    /// Whether any button but Start has been pressed in it.
    pub(super) fn was_played(&mut self) -> bool {
        self.flush();
        let mut inputs = reel::steps(self.tape.text()).flat_map(|step| step.inputs());
        inputs.any(|input| matches!(input, Input::Press(button) if button != Button::Start))
    }

    /// `None` if it is over, or can neither be saved nor played again.
    pub(super) fn keep(&mut self, cartridge: &str) -> Option<Kept> {
        let tape = self.recording(cartridge);
        let checkpoint = self.checkpoint();
        let resumable = self.end().is_none() && (checkpoint.is_some() || self.is_repeatable());
        resumable.then_some(Kept { tape, checkpoint, practice: self.practice })
    }

    /// The kept game with no button down, or why the cartridge can't take it.
    pub(super) fn resume(
        slot: Result<Box<dyn Backend>, Fault>,
        kept: &Kept,
    ) -> Result<Self, Fault> {
        let mut setup = Setup::default();
        let in_body = |step: &Step| {
            !step.configure(&mut setup) && !matches!(step, Step::Version(_) | Step::Cartridge(_))
        };
        let body: Vec<Step> = reel::steps(&kept.tape).filter(in_body).collect();
        let mut game = Self::unbegun(slot, setup);
        if let Some(checkpoint) = &kept.checkpoint {
            game.ask(|slot| slot.restore(checkpoint.clone()));
            game.setup.variant = game.report.variant;
            body.into_iter().for_each(|step| game.note(step));
        } else {
            game.ask(|slot| slot.begin(setup));
            let last = body.last().cloned();
            game.replay(&mut body.into_iter(), u32::MAX);
            if game.slot.is_ok() && last != game.check() {
                return Err("has changed, and no longer plays that game the same way".into());
            }
        }
        game.slot.as_ref().map_err(Fault::clone)?;
        game.practice = kept.practice;
        game.release_all();
        Ok(game)
    }

    /// Puts a step on the tape that the cartridge has had, or is about to.
    fn note(&mut self, step: Step) {
        for input in step.inputs() {
            match input {
                Input::Press(button) => drop(self.held.insert(button)),
                Input::Release(button) => drop(self.held.remove(&button)),
                Input::Wait(ticks) => self.length = self.length.saturating_add(ticks),
                Input::PointAt(_) => {}
            }
        }
        self.tape.push(step);
    }

    /// Plays steps in silence until the tape is `until` ticks long, with all that happened in that
    /// last tick. Returns the rest of the step that it had to cut.
    fn replay(&mut self, steps: &mut impl Iterator<Item = Step>, until: u32) -> Vec<Step> {
        let (mut inputs, mut rest) = (Vec::new(), Vec::new());
        for step in steps {
            let (room, ticks) = (until.saturating_sub(self.length), step.ticks());
            let wait = |ticks: u32| Step::Input(Input::Wait(ticks));
            let played = match step {
                _ if ticks <= room => vec![step],
                Step::Hold(button, _) => {
                    rest = vec![wait(ticks - room), Step::Input(Input::Release(button))];
                    vec![Step::Input(Input::Press(button)), wait(room)]
                }
                _ => {
                    rest = vec![wait(ticks - room)];
                    vec![wait(room)]
                }
            };
            inputs.extend(played.iter().flat_map(Step::inputs));
            played.into_iter().for_each(|step| self.note(step));
            if !rest.is_empty() {
                break;
            }
            if inputs.len() >= BATCH {
                self.ask(|slot| slot.run(std::mem::take(&mut inputs)));
            }
        }
        self.ask(|slot| slot.run(inputs));
        self.report.sounds.clear();
        rest
    }

    /// The same game, so many ticks earlier, with no button down. Beyond its start is its start.
    pub(super) fn rewound(
        mut self,
        ticks: u32,
        anchor: &mut Option<Anchor>,
        load: impl FnOnce() -> Result<Box<dyn Backend>, Fault>,
    ) -> Self {
        self.flush();
        let mut text = self.tape.take();
        let target = self.length.checked_sub(ticks).unwrap_or_else(|| {
            (text, *anchor) = (tape::write(&[Step::Tap(Button::Start)]), None);
            0
        });
        anchor.take_if(|anchor| anchor.length > target || self.slot.is_err());
        let later = text.split_off(anchor.as_ref().map_or(0, |anchor| anchor.offset));
        let mut game = match anchor {
            Some(anchor) => {
                let mut game = Self::unbegun(self.slot, self.setup);
                game.ask(|slot| slot.restore(anchor.checkpoint.clone()));
                (game.tape, game.length) = (Reel::after(text), anchor.length);
                game.held.extend(&anchor.held);
                game
            }
            None => Self::new(load(), self.setup),
        };
        let mut steps = reel::steps(&later);
        let mut rest = Vec::new();
        if target - game.length > 2 * ANCHOR_REACH {
            rest = game.replay(&mut steps, target - ANCHOR_REACH);
            *anchor = game.checkpoint().map(|checkpoint| Anchor {
                offset: game.tape.text().len(),
                length: game.length,
                held: game.held.iter().copied().collect(),
                checkpoint,
            });
        }
        game.replay(&mut rest.into_iter().chain(steps), target);
        game.practice = true;
        game.release_all();
        game
    }

    /// The same inputs, played on a new build of the cartridge.
    pub(super) fn replayed_on(mut self, slot: Result<Box<dyn Backend>, Fault>) -> Self {
        self.flush();
        let mut game = Self::new(slot, self.setup);
        let steps = reel::steps(self.tape.text());
        game.replay(&mut steps.filter(|step| !matches!(step, Step::Check { .. })), u32::MAX);
        game.practice = self.practice;
        game
    }
}
