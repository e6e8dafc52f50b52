//! A whole tape on a console of its own, which can be run to any tick.

use crate::console::Console;
use crate::tape::Reader;
use anyhow::{Result, bail};
use brick_sdk::host::Input;
use brick_sdk::host::tape::Step;
use std::io::Read;

/// A day of hard play has about a million.
const MAX_STEPS: usize = 10_000_000;

/// Gives a console that has just been switched on.
pub type SwitchOn = Box<dyn Fn() -> Result<Console> + Send>;

pub struct Playback {
    pub console: Console,
    switch_on: SwitchOn,
    steps: Vec<Step>,
    done: usize,
    /// The ticks that have passed of the step in hand, once it has begun.
    begun: Option<u32>,
    pub length: u64,
}

impl Playback {
    pub fn new(mut tape: Reader<impl Read>, switch_on: SwitchOn) -> Result<Self> {
        let (mut steps, mut trial) = (Vec::new(), switch_on()?);
        while let Some(line) = tape.next_line()? {
            let Some(step) = line else { continue };
            if steps.len() == MAX_STEPS {
                bail!(tape.error(format!("a tape to show has at most {MAX_STEPS} steps; cut it")));
            }
            // These can fail, and now is the time to know the line.
            if matches!(step, Step::Cartridge(_) | Step::Variant(_)) {
                trial.step(&step).map_err(|why| tape.error(why))?;
            }
            steps.push(step);
        }
        let length = steps.iter().map(|step| u64::from(step.ticks())).sum();
        Ok(Self { console: switch_on()?, switch_on, steps, done: 0, begun: None, length })
    }

    pub fn tick(&self) -> u64 {
        self.console.tick()
    }

    /// Plays everything up to and in that tick. To go back it begins again.
    pub fn seek(&mut self, tick: u64) -> Result<()> {
        if tick < self.tick() {
            (self.console, self.done, self.begun) = ((self.switch_on)()?, 0, None);
        }
        while let Some(step) = self.steps.get(self.done) {
            let room = (tick - self.console.tick()).min(u32::MAX.into()) as u32;
            if self.begun.is_none() && step.ticks() <= room {
                self.console.step(step).map_err(anyhow::Error::msg)?;
                self.done += 1;
                continue;
            }
            let held = if let Step::Hold(button, _) = *step { Some(button) } else { None };
            if let Some(button) = held.filter(|_| self.begun.is_none()) {
                self.console.input(Input::Release(button));
                self.console.input(Input::Press(button));
            }
            let left = step.ticks() - self.begun.unwrap_or(0);
            self.console.input(Input::Wait(left.min(room)));
            if left > room {
                self.begun = Some(step.ticks() - left + room);
                break;
            }
            held.into_iter().for_each(|button| self.console.input(Input::Release(button)));
            (self.done, self.begun) = (self.done + 1, None);
        }
        Ok(())
    }

    /// Right after a frame: the ticks until the next may differ. `None` at the end.
    pub fn due(&self) -> Option<u32> {
        let left = self.steps.get(self.done)?.ticks() - self.begun.unwrap_or(0);
        Some(self.console.due().map_or(left, |due| due.min(left)).max(1))
    }
}
