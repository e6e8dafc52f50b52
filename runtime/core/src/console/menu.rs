//! The menu: which cartridge is chosen, and what the next game will be like.

use super::card;
use super::demo::{Demo, SavedRound};
use crate::cartridge::{CartridgeLoader, Entry, no_such_cartridge};
use crate::frame::Frame;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Fault, Info, Setup};
use brick_sdk::{Button, Level, Point, Screen};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// All that the player has chosen.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Choice {
    /// On the shelf.
    pub(super) place: usize,
    pub(super) setup: Setup,
    /// The ticks that this choice has been on show.
    pub(super) ticks: u64,
}

pub(super) struct Menu {
    pub(super) shelf: Vec<Entry>,
    pub(super) loader: Arc<dyn CartridgeLoader>,
    pub(super) choice: Choice,
    /// Only the chosen cartridge is ever loaded, and only when something needs its label.
    pub(super) label: Option<Result<Arc<Info>, Fault>>,
    demo: DemoState,
}

enum DemoState {
    Unloaded,
    Running(Box<Demo>),
    /// The cartridge has none, or had a fault in it.
    Absent,
}

impl Menu {
    pub(super) fn new(
        shelf: Vec<Entry>,
        place: usize,
        loader: Arc<dyn CartridgeLoader>,
        setup: Setup,
    ) -> Self {
        let choice = Choice { place, setup, ticks: 0 };
        Self { shelf, loader, choice, label: None, demo: DemoState::Unloaded }
    }

    pub(super) fn entry(&self) -> &Entry {
        &self.shelf[self.choice.place]
    }

    /// The place of a cartridge that a tape names. One that the host admits joins the shelf.
    pub(super) fn find(&mut self, id: &str) -> Result<usize, String> {
        let place_of = |id: &str| self.shelf.iter().position(|entry| entry.id == id);
        if let Some(place) = place_of(id).or_else(|| place_of(&id.to_lowercase())) {
            return Ok(place);
        }
        let Some(admitted) = self.loader.admit(id).transpose()? else {
            return Err(no_such_cartridge(id, self.shelf.iter().map(|entry| &*entry.name)));
        };
        if let Some(place) = place_of(&admitted.id) {
            return Ok(place);
        }
        self.shelf.push(admitted);
        Ok(self.shelf.len() - 1)
    }

    pub(super) fn choose(&mut self, place: usize) {
        if place != self.choice.place {
            self.choice.place = place;
            self.choice.setup.variant = 1;
            self.unload();
        }
        self.choice.ticks = 0;
    }

    pub(super) fn restore(&mut self, choice: Choice) {
        self.choose(choice.place);
        self.choice = choice;
    }

    /// Fails if the chosen cartridge lacks the variant. One that can't be loaded says so later.
    pub(super) fn check_variant(&mut self, number: u32) -> Result<(), String> {
        let Ok(info) = self.load_label() else { return Ok(()) };
        if info.variant(number).is_some() {
            return Ok(());
        }
        let known: Vec<String> =
            (1..).zip(&info.variants).map(|(n, v): (u32, _)| format!("{n} ({})", v.name)).collect();
        Err(format!("{} has no variant {number}; it has {}", self.entry().name, known.join(", ")))
    }

    /// Fails if no variant of the chosen cartridge has the level. A game of a variant with fewer
    /// levels begins at its last.
    pub(super) fn check_level(&mut self, level: u32) -> Result<(), String> {
        let Ok(info) = self.load_label() else { return Ok(()) };
        let most = info.variants.iter().map(|variant| variant.levels).max().unwrap_or(1);
        if level <= most {
            return Ok(());
        }
        Err(format!("{} has no level {level}; use 1 to {most}", self.entry().name))
    }

    /// Fails if the chosen variant doesn't offer the choice.
    pub(super) fn check_option(&mut self, name: &str, choice: &str) -> Result<(), String> {
        let Ok(info) = self.load_label() else { return Ok(()) };
        let checked = info.check_choice(self.choice.setup.variant, name, choice);
        checked.map_err(|why| format!("{} {why}", self.entry().name))
    }

    /// Fails if two can't play the chosen variant.
    pub(super) fn check_players(&mut self, players: u32) -> Result<(), String> {
        if players == 1 || self.load_label().is_err() {
            return Ok(());
        }
        let setup = Setup { players, ..self.choice.setup.clone() };
        if self.load_label()?.fit(setup).players == players {
            return Ok(());
        }
        Err(format!("{} doesn't play the same way twice, so it has no duel", self.entry().name))
    }

    /// The setup, with a level and options that the chosen variant has.
    pub(super) fn fitted_setup(&mut self) -> Setup {
        match self.load_label() {
            Ok(info) => info.fit(self.choice.setup.clone()),
            Err(_) => self.choice.setup.clone(),
        }
    }

    /// How many levels the chosen variant has, as far as is known.
    fn level_count(&self) -> u32 {
        let info = self.label.as_ref().and_then(|label| label.as_ref().ok());
        let variant = info.and_then(|info| info.variant(self.choice.setup.variant));
        variant.map_or(Level::LAST.get(), |variant| variant.levels)
    }

    /// The choice that a button makes, as a line of a tape.
    pub(super) fn step_for(&mut self, button: Button) -> Option<Step> {
        let variant = self.choice.setup.variant;
        let count = self.shelf.len();
        let along = |by: usize| self.shelf[(self.choice.place + by) % count].id.clone();
        Some(match button {
            Button::Left => Step::Cartridge(along(count - 1)),
            Button::Right => Step::Cartridge(along(1)),
            Button::Up => Step::Level((self.fitted_setup().level + 1).min(self.level_count())),
            Button::Down => Step::Level((self.fitted_setup().level - 1).max(1)),
            Button::Action => {
                Step::Variant(variant % self.load_label().ok()?.variants.len() as u32 + 1)
            }
            _ => return None,
        })
    }

    /// Forgets what is known of the chosen cartridge.
    pub(super) fn unload(&mut self) {
        self.label = None;
        self.stop_demo();
    }

    /// While a game is on show, the demo needs no process.
    pub(super) fn stop_demo(&mut self) {
        self.demo = DemoState::Unloaded;
    }

    pub(super) fn load_label(&mut self) -> Result<Arc<Info>, Fault> {
        match &self.label {
            Some(label) => label.clone(),
            None => self.load_demo(),
        }
    }

    fn load_demo(&mut self) -> Result<Arc<Info>, Fault> {
        let backend = self.loader.load(&self.entry().id);
        let label = backend.as_ref().map(|backend| backend.info().clone()).map_err(Fault::clone);
        let demo = backend.ok().and_then(Demo::new);
        self.demo = demo.map_or(DemoState::Absent, |demo| DemoState::Running(Box::new(demo)));
        // The variant that was last played may be gone from an updated cartridge.
        if label.as_ref().is_ok_and(|info| info.variant(self.choice.setup.variant).is_none()) {
            self.choice.setup.variant = 1;
        }
        self.label = Some(label.clone());
        label
    }

    /// Loads the chosen cartridge if need be, and brings its demo up to now.
    pub(super) fn update(&mut self) {
        if matches!(self.demo, DemoState::Unloaded) && !matches!(self.label, Some(Err(_))) {
            let _ = self.load_demo();
        }
        if let DemoState::Running(demo) = &mut self.demo
            && demo.advance_to(self.choice.ticks).is_err()
        {
            self.demo = DemoState::Absent;
        }
    }

    fn demo(&self) -> Option<&Demo> {
        if let DemoState::Running(demo) = &self.demo { Some(demo) } else { None }
    }

    /// Where the demo stands, for a save state.
    pub(super) fn save_demo(&mut self) -> Option<SavedRound> {
        if let DemoState::Running(demo) = &mut self.demo { demo.save_round() } else { None }
    }

    /// Loads the chosen cartridge, and puts its demo where it stood.
    pub(super) fn load_demo_at(&mut self, round: Option<SavedRound>) {
        let _ = self.load_demo();
        if let (DemoState::Running(demo), Some(round)) = (&mut self.demo, round) {
            demo.load_round(round);
        }
    }

    /// The ticks until the demo's picture may change.
    pub(super) fn due(&self) -> Option<u32> {
        self.demo().map(|demo| demo.due)
    }

    /// Its part of the console's frame.
    pub(super) fn frame(&self, has_saved_game: bool) -> Frame {
        let level = self.choice.setup.level.min(self.level_count());
        let letter = card::letter(self.choice.place);
        let screen = match &self.label {
            Some(Ok(info)) => self.screen(info, has_saved_game),
            Some(Err(fault)) => card::fault(format!("{letter}  {} {fault}", self.entry().name)),
            None => Screen::default(),
        };
        Frame { screen, level, speed: level, ..Frame::default() }
    }

    fn screen(&self, info: &Info, has_saved_game: bool) -> Screen {
        let Choice { place, setup: Setup { variant, .. }, .. } = self.choice;
        let mut screen = card::title(place, variant);
        if let Some(picture) = self.demo().and_then(Demo::picture) {
            for at in Point::all() {
                screen.set(at, picture.get(at));
            }
        }
        card::label(place, variant, &mut screen);
        let name = info.variant(variant).map_or("", |variant| &variant.name);
        let resume = if has_saved_game { "\nPause takes up your kept game" } else { "" };
        screen.set_caption(format!(
            "{}  {} - {name} ({variant}/{})\n\
             Left/Right: game   Up/Down: level\nAction: variant    Start: play{resume}",
            card::letter(place),
            info.title.to_uppercase(),
            info.variants.len(),
        ));
        screen
    }
}
