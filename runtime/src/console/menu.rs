//! The menu: which cartridge is chosen, and what the next game will be like.

use super::card;
use super::demo::Demo;
use crate::backends::Rom;
use brick_core::cartridge::Backend;
use brick_sdk::Screen;
use brick_sdk::host::{Fault, Info, Setup};
use std::sync::Arc;

/// Gives a fresh copy of a cartridge.
pub type Load = Box<dyn Fn(&Rom) -> Result<Box<dyn Backend>, Fault> + Send>;

pub(super) struct Menu {
    pub(super) shelf: Vec<Rom>,
    pub(super) load: Load,
    pub(super) setup: Setup,
    place: usize,
    /// The ticks that this choice has been on show.
    pub(super) ticks: u64,
    /// Only the chosen cartridge is ever loaded, and only when something needs its label.
    info: Option<Result<Arc<Info>, Fault>>,
    demo: DemoSlot,
    due: Option<u32>,
}

enum DemoSlot {
    Unloaded,
    Running(Box<Demo>),
    Absent,
}

impl Menu {
    /// The shelf must not be empty.
    pub(super) fn new(shelf: Vec<Rom>, load: Load, setup: Setup) -> Self {
        let demo = DemoSlot::Unloaded;
        Self { shelf, load, setup, place: 0, ticks: 0, info: None, demo, due: None }
    }

    pub(super) fn rom(&self) -> &Rom {
        &self.shelf[self.place]
    }

    pub(super) fn choose(&mut self, place: usize) {
        if place != self.place {
            (self.place, self.setup.variant) = (place, 1);
            self.unload();
        }
        self.ticks = 0;
    }

    pub(super) fn cycle(&mut self, by: isize) {
        self.choose((self.place as isize + by).rem_euclid(self.shelf.len() as isize) as usize);
    }

    /// Forgets what is known of the chosen cartridge, and ends its demo's process.
    pub(super) fn unload(&mut self) {
        (self.info, self.demo) = (None, DemoSlot::Unloaded);
    }

    /// A copy of the chosen cartridge for a game. Meanwhile the demo needs no process.
    pub(super) fn take_slot(&mut self) -> Result<Box<dyn Backend>, Fault> {
        self.demo = DemoSlot::Unloaded;
        self.load()
    }

    fn load(&mut self) -> Result<Box<dyn Backend>, Fault> {
        let slot = (self.load)(self.rom());
        self.info = Some(slot.as_ref().map(|slot| slot.info().clone()).map_err(Fault::clone));
        slot
    }

    fn load_demo(&mut self) {
        let demo = self.load().ok().and_then(Demo::new);
        self.demo = demo.map_or(DemoSlot::Absent, |demo| DemoSlot::Running(Box::new(demo)));
    }

    pub(super) fn info(&mut self) -> Result<Arc<Info>, Fault> {
        loop {
            match &self.info {
                Some(info) => return info.clone(),
                None => self.load_demo(),
            }
        }
    }

    /// The ticks until the last [`screen`](Self::screen) is out of date.
    pub(super) fn due(&self) -> Option<u32> {
        self.due
    }

    pub(super) fn screen(&mut self, has_kept_game: bool) -> Screen {
        self.due = None;
        let letter = card::letter(self.place);
        let info = match self.info() {
            Ok(info) => info,
            Err(fault) => return card::fault(format!("{letter}  {} {fault}", self.rom().name)),
        };
        let variant = self.setup.variant;
        let mut screen = self.demo_screen().unwrap_or_else(|| card::title(self.place, variant));
        card::label(self.place, variant, &mut screen);
        let name = info.variant(variant).map_or("", |variant| &variant.name);
        let kept = if has_kept_game { "\nPause takes up your kept game" } else { "" };
        screen.set_caption(format!(
            "{letter}  {} - {name} ({variant}/{})\n\
             Left/Right: game   Up/Down: level\nAction: variant    Start: play{kept}",
            info.title.to_uppercase(),
            info.variants.len(),
        ));
        screen
    }

    fn demo_screen(&mut self) -> Option<Screen> {
        if matches!(self.demo, DemoSlot::Unloaded) {
            self.load_demo();
        }
        let DemoSlot::Running(demo) = &mut self.demo else { return None };
        let Ok((picture, due)) = demo.at(self.ticks) else {
            self.demo = DemoSlot::Absent;
            return None;
        };
        self.due = Some(due);
        let (picture, mut screen) = (picture?, Screen::default());
        brick_sdk::Point::all().for_each(|at| screen.set(at, picture.get(at)));
        Some(screen)
    }
}
