//! A whole tape, and a place on it. It can stop at any tick, even in the middle of a step.

use super::reader::{MAX_STEPS, Reader};
use anyhow::{Result, bail};
use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{Input, Setup};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;

/// A copy shares the steps, and serves as a bookmark.
#[derive(Clone, Serialize, Deserialize)]
pub struct Playback {
    #[serde(serialize_with = "write_steps", deserialize_with = "read_steps")]
    steps: Arc<Vec<Step>>,
    /// The number of the next step to begin.
    next: usize,
    /// What is left of the step before that one.
    unfinished: VecDeque<Input>,
    /// In ticks.
    pub length: u64,
}

fn write_steps<S: Serializer>(steps: &[Step], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&tape::write(steps))
}

fn read_steps<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Vec<Step>>, D::Error> {
    let text = String::deserialize(deserializer)?;
    tape::parse(&text).map(Arc::new).map_err(de::Error::custom)
}

impl Playback {
    /// `choose` tries each step that can fail, now that its line is known.
    pub fn read(
        mut tape: Reader<impl Read>,
        mut choose: impl FnMut(&Step) -> Result<(), String>,
    ) -> Result<Self> {
        let mut steps = Vec::new();
        while let Some(line) = tape.next_line()? {
            let Some(step) = line else { continue };
            if steps.len() == MAX_STEPS {
                bail!(tape.error(format!("a tape to show has at most {MAX_STEPS} steps; cut it")));
            }
            if matches!(
                step,
                Step::Cartridge(_)
                    | Step::Variant(_)
                    | Step::Level(_)
                    | Step::Players(_)
                    | Step::Option { .. }
            ) {
                choose(&step).map_err(|why| tape.error(why))?;
            }
            steps.push(step);
        }
        Ok(Self::of(steps))
    }

    pub fn of(steps: Vec<Step>) -> Self {
        let length = steps.iter().map(|step| u64::from(step.ticks())).sum();
        Self { steps: Arc::new(steps), next: 0, unfinished: VecDeque::new(), length }
    }

    /// Its steps, as a reader gives them.
    pub fn lines(&self) -> Vec<Option<Step>> {
        self.steps.iter().cloned().map(Some).collect()
    }

    /// The same tape, at its start.
    pub(crate) fn rewound(&self) -> Self {
        Self { next: 0, unfinished: VecDeque::new(), ..self.clone() }
    }

    /// Of its first game.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::default();
        for step in self.steps.iter().take_while(|step| step.inputs().next().is_none()) {
            step.configure(&mut setup);
        }
        setup
    }

    /// The next step, or as much of it as fits in `room` ticks. `None` if nothing does.
    pub fn next_step(&mut self, room: u64) -> Option<Step> {
        if self.unfinished.is_empty() {
            let step = self.steps.get(self.next)?;
            self.next += 1;
            if u64::from(step.ticks()) <= room {
                return Some(step.clone());
            }
            self.unfinished.extend(step.inputs());
        }
        match self.unfinished.front_mut()? {
            Input::Wait(ticks) if u64::from(*ticks) > room => {
                *ticks -= room as u32;
                (room > 0).then_some(Step::Input(Input::Wait(room as u32)))
            }
            _ => self.unfinished.pop_front().map(Step::Input),
        }
    }

    /// Once [`next_step`](Self::next_step) has stopped: the ticks until the next input. `None` at
    /// the end of the tape.
    pub fn due(&self) -> Option<u32> {
        self.unfinished.front().map(|&input| Step::Input(input).ticks())
    }
}
