//! Reading a tape step by step, as it arrives.

use crate::text::{Lines, encoding_advice};
use anyhow::{Context, Result, anyhow};
use brick_sdk::Button;
use brick_sdk::host::Input;
use brick_sdk::host::tape::{MAX_LINE, Step};
use std::fmt::Display;
use std::io::{self, Read};

/// A day of hard play has about a million.
pub(super) const MAX_STEPS: usize = 10_000_000;

pub struct Reader<R> {
    lines: Lines<R>,
    name: String,
    number: u64,
    /// Stands in for the first cartridge that the tape names.
    substitute: Option<String>,
}

impl Reader<io::Empty> {
    pub fn of_text(text: &str, name: impl Display) -> Self {
        Self { lines: Lines::of_text(text), name: name.to_string(), number: 0, substitute: None }
    }
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, name: impl Display, substitute: Option<String>) -> Self {
        Self { lines: Lines::new(source), name: name.to_string(), number: 0, substitute }
    }

    /// Has the tape play on this cartridge, in place of the first that it names.
    pub fn on(self, cartridge: String) -> Self {
        Self { substitute: Some(cartridge), ..self }
    }

    /// The step on the next line: `None` at the end, and `Some(None)` for a line without one.
    pub fn next_line(&mut self) -> Result<Option<Option<Step>>> {
        let line =
            self.lines.next_line(MAX_LINE).with_context(|| format!("can't read {}", self.name))?;
        let Some(line) = line else { return Ok(None) };
        self.number += 1;
        let mut step = Step::parse(&line).map_err(|mistake| match encoding_advice(&line) {
            Some(advice) => self.error(format!("{mistake} ({advice})")),
            None => self.error(mistake),
        })?;
        if let Some(Step::Cartridge(named)) = &mut step
            && let Some(substitute) = self.substitute.take()
        {
            *named = substitute;
        }
        Ok(Some(step))
    }

    /// What [`next_line`](Self::next_line) gives for each line.
    pub fn all_lines(mut self) -> Result<Vec<Option<Step>>> {
        let mut lines = Vec::new();
        while let Some(line) = self.next_line()? {
            if lines.len() == MAX_STEPS {
                return Err(self.error(format!("a tape has at most {MAX_STEPS} lines; cut it")));
            }
            lines.push(line);
        }
        Ok(lines)
    }

    /// Whether the next line has yet to arrive.
    pub fn would_block(&self) -> bool {
        self.lines.would_block()
    }

    /// An error about the line last read.
    pub fn error(&self, mistake: impl Display) -> anyhow::Error {
        anyhow!("{}, line {}: {mistake}", self.name, self.number)
    }
}

/// The cartridge of the last game on a tape, if the tape names it.
pub fn last_cartridge(lines: &[Option<Step>]) -> Option<&str> {
    let mut chosen = None;
    let mut played = None;
    for step in lines.iter().flatten() {
        if let Step::Cartridge(id) = step {
            chosen = Some(id.as_str());
        } else if step.inputs().any(|input| input == Input::Press(Button::Start)) {
            played = chosen;
        }
    }
    played.or(chosen)
}
