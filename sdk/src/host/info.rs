//! A cartridge's label and state table, checked and owned by the console.

use super::{Fault, text};
use crate::{Ending, Rank};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Info {
    pub name: String,
    pub title: String,
    pub help: String,
    pub demo: String,
    pub states: Vec<StateInfo>,
    pub variants: Vec<VariantInfo>,
    pub keeps_picture: bool,
    /// Whether the same tape always gives the same frames.
    pub repeatable: bool,
    pub can_save: bool,
    pub save_version: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StateInfo {
    pub name: String,
    /// A bit for each state that may follow.
    pub next: u64,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VariantInfo {
    pub name: String,
    pub help: String,
    pub rank: Rank,
}

pub(super) const MAX_NAME: usize = 64;
pub(super) const MAX_HELP: usize = 4096;
pub(super) const MAX_DEMO: usize = 256 * 1024;
pub(super) const MAX_STATES: usize = 64;
pub(super) const MAX_VARIANTS: usize = 99;

/// Whether this can name a cartridge. Such a name is safe in a file name, a tape and a shell.
pub fn is_name(name: &str) -> bool {
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-' || c == '_';
    (1..=MAX_NAME).contains(&name.len()) && name.chars().all(allowed) && !name.starts_with('-')
}

impl Info {
    /// Refuses what makes no sense, and cleans every text.
    pub fn checked(mut self) -> Result<Self, Fault> {
        if !is_name(&self.name) {
            let name = text::quoted(&self.name);
            return Err(format!("is named {name}; use 1 to {MAX_NAME} of a-z, 0-9, - and _"));
        }
        count("states", self.states.len(), MAX_STATES)?;
        count("variants", self.variants.len(), MAX_VARIANTS)?;
        length("demo", &self.demo, MAX_DEMO)?;
        name("title", &mut self.title)?;
        help(&mut self.help)?;
        let state_count = self.states.len() as u32;
        for state in &mut self.states {
            name("state name", &mut state.name)?;
            if state.next.checked_shr(state_count).unwrap_or(0) != 0 {
                return Err(format!("leads from {} to a state that it doesn't have", state.name));
            }
            if state.ending.is_some() && state.next != 0 {
                return Err(format!("has a transition out of the final state {}", state.name));
            }
        }
        for variant in &mut self.variants {
            name("variant name", &mut variant.name)?;
            help(&mut variant.help)?;
        }
        distinct("states", self.states.iter().map(|state| &state.name).collect())?;
        distinct("variants", self.variants.iter().map(|variant| &variant.name).collect())?;
        Ok(self)
    }

    /// The variant with this number, from 1.
    pub fn variant(&self, number: u32) -> Option<&VariantInfo> {
        self.variants.get((number as usize).checked_sub(1)?)
    }

    /// The states that may follow `state`.
    pub fn successors(&self, state: &StateInfo) -> impl Iterator<Item = (usize, &StateInfo)> {
        let next = state.next;
        self.states.iter().enumerate().filter(move |(index, _)| next >> index & 1 == 1)
    }
}

pub(super) fn count(what: &str, count: usize, most: usize) -> Result<(), Fault> {
    let fits = (1..=most).contains(&count);
    fits.then_some(()).ok_or_else(|| format!("has {count} {what}; it can have 1 to {most}"))
}

fn length(what: &str, text: &str, most: usize) -> Result<(), Fault> {
    (text.len() <= most).then_some(()).ok_or_else(|| format!("has a {what} of over {most} bytes"))
}

fn name(what: &str, name: &mut String) -> Result<(), Fault> {
    length(what, name, MAX_NAME)?;
    *name = text::clean_line(name).trim().to_owned();
    (!name.is_empty()).then_some(()).ok_or_else(|| format!("has an empty {what}"))
}

fn help(help: &mut String) -> Result<(), Fault> {
    length("help text", help, MAX_HELP)?;
    *help = text::clean(help);
    Ok(())
}

fn distinct(what: &str, mut names: Vec<&String>) -> Result<(), Fault> {
    names.sort();
    match names.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(format!("has two {what} named {}", pair[0])),
        None => Ok(()),
    }
}
