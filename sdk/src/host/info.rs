//! A cartridge's label and state table, checked and owned by the console.

use super::{Fault, Setup, text};
use crate::{Ending, Generator, Random, Rank};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Whether it is told of the Extra button.
    pub takes_extra: bool,
    pub save_version: u32,
    pub options: Vec<OptionInfo>,
    /// The number of the variant that the menu offers first.
    pub featured: u32,
    pub author: String,
    pub version: String,
    pub licence: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StateInfo {
    pub name: String,
    /// A bit for each state that may follow.
    pub next: u64,
    /// For player 1.
    pub ending: Option<Ending>,
    /// The player that a final state names.
    pub winner: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VariantInfo {
    pub name: String,
    pub help: String,
    pub rank: Rank,
    pub levels: u32,
    /// Each level has a record.
    pub puzzle: bool,
    /// 1 or 2.
    pub players: u32,
    pub two_screens: bool,
    /// A bit for each of the label's options that it offers.
    pub options: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OptionInfo {
    pub name: String,
    pub help: String,
    /// The first is the default.
    pub choices: Vec<String>,
    /// Each choice has records of its own.
    pub changes_rules: bool,
}

pub(super) const MAX_NAME: usize = 64;
pub(super) const MAX_HELP: usize = 4096;
pub(super) const MAX_DEMO: usize = 256 * 1024;
pub(super) const MAX_STATES: usize = 64;
pub(super) const MAX_VARIANTS: usize = 99;
pub(super) const MAX_OPTIONS: usize = 32;
const MAX_CHOICES: usize = 32;
pub const MAX_LEVELS: u32 = 99;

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
            if let Some(winner) = state.winner.filter(|winner| !matches!(winner, 1 | 2)) {
                return Err(format!("has player {winner} win in {}; use 1 or 2", state.name));
            }
            if state.ending.is_some() && state.next != 0 {
                return Err(format!("has a transition out of the final state {}", state.name));
            }
        }
        for variant in &mut self.variants {
            name("variant name", &mut variant.name)?;
            help(&mut variant.help)?;
            count("levels", variant.levels as usize, MAX_LEVELS as usize)?;
            count("players", variant.players as usize, 2)?;
        }
        self.featured = self.featured.max(1);
        if self.variant(self.featured).is_none() {
            return Err(format!("features variant {}, which it doesn't have", self.featured));
        }
        for (what, credit) in [
            ("author", &mut self.author),
            ("version", &mut self.version),
            ("licence", &mut self.licence),
        ] {
            length(what, credit, MAX_NAME)?;
            *credit = text::clean_line(credit).trim().to_owned();
        }
        self.check_options()?;
        distinct("states", self.states.iter().map(|state| &state.name).collect())?;
        distinct("variants", self.variants.iter().map(|variant| &variant.name).collect())?;
        Ok(self)
    }

    fn check_options(&mut self) -> Result<(), Fault> {
        if !self.options.is_empty() {
            count("options", self.options.len(), MAX_OPTIONS)?;
        }
        for (place, option) in self.options.iter_mut().enumerate() {
            help(&mut option.help)?;
            if let Some(word) =
                option.choices.iter().chain([&option.name]).find(|word| !is_name(word))
            {
                let word = text::quoted(word);
                return Err(format!(
                    "has {word} in an option; use 1 to {MAX_NAME} of a-z, 0-9, - and _"
                ));
            }
            let choices = format!("choices for {}", option.name);
            count(&choices, option.choices.len(), MAX_CHOICES)?;
            distinct(&choices, option.choices.iter().collect())?;
            if self.variants.iter().all(|variant| variant.options >> place & 1 == 0) {
                return Err(format!("offers the option {} in none of its variants", option.name));
            }
        }
        distinct("options", self.options.iter().map(|option| &option.name).collect())
    }

    /// The options that a variant offers.
    pub fn options_of(&self, variant: u32) -> impl Iterator<Item = &OptionInfo> {
        let offered = self.variant(variant).map_or(0, |variant| variant.options);
        let options = self.options.iter().enumerate();
        options.filter(move |(place, _)| offered >> place & 1 == 1).map(|(_, option)| option)
    }

    /// Says why a variant can't be played with this choice.
    pub fn check_choice(&self, variant: u32, name: &str, choice: &str) -> Result<(), Fault> {
        let Some(option) = self.options_of(variant).find(|option| option.name == name) else {
            let known: Vec<&str> = self.options_of(variant).map(|option| &*option.name).collect();
            let hint =
                if known.is_empty() { "it has none".into() } else { text::suggest(name, known) };
            return Err(format!(
                "has no option {} in variant {variant}; {hint}",
                text::quoted(name)
            ));
        };
        if !option.choices.iter().any(|known| known == choice) {
            let (choice, known) = (text::quoted(choice), option.choices.join(", "));
            return Err(format!("has no choice {choice} for {name}; use one of: {known}"));
        }
        Ok(())
    }

    /// The nearest setup that its variant can play: the level is one that it has, the players
    /// are as many as it needs, and the options are those that it offers, without any that are at
    /// their first choice. A duel needs a cartridge that plays the same way twice.
    pub fn fit(&self, mut setup: Setup) -> Setup {
        let levels = self.variant(setup.variant).map_or(MAX_LEVELS, |variant| variant.levels);
        setup.level = setup.level.clamp(1, levels);
        let needed = self.variant(setup.variant).map_or(1, |variant| variant.players);
        setup.players = if self.repeatable { setup.players.clamp(needed, 2) } else { needed };
        setup.options.retain(|name, choice| {
            let mut offered = self.options_of(setup.variant);
            offered.any(|option| option.name == *name && option.choices[1..].contains(choice))
        });
        setup
    }

    /// Whether a setup that [fits](Self::fit) has two players each play a one-player variant.
    pub fn is_duel(&self, setup: &Setup) -> bool {
        self.variant(setup.variant).is_some_and(|variant| variant.players < setup.players)
    }

    /// For random play: a choice for each of a variant's options.
    pub fn random_options(&self, variant: u32, seed: u64) -> BTreeMap<String, String> {
        let mut dice = Generator::new(seed);
        let choose =
            |option: &OptionInfo| Some((option.name.clone(), dice.pick(&option.choices)?.clone()));
        self.options_of(variant).filter_map(choose).collect()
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
