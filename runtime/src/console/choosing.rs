//! Choosing the next game, by the menu's buttons or by a tape's lines.

use super::{Console, News};
use crate::backends::Rom;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Input, Setup};
use brick_sdk::{Button, Level, Sound};
use std::path::Path;

impl Console {
    /// A press is recorded as the choice that it makes, so that a tape needs no particular shelf.
    pub(super) fn press_in_menu(&mut self, button: Button) {
        let Setup { variant, level, .. } = self.menu.setup;
        let choice = match button {
            Button::Start => {
                self.begin();
                return self.record_step(Step::Input(Input::Press(button)));
            }
            Button::Pause => {
                self.resume();
                return;
            }
            Button::Left | Button::Right => {
                self.menu.cycle(if button == Button::Left { -1 } else { 1 });
                Step::Cartridge(self.rom().id())
            }
            Button::Up => Step::Level(level.plus(1)),
            Button::Down => Step::Level(Level::new(level.get() - 1)),
            Button::Action => {
                let Ok(info) = self.menu.info() else { return };
                Step::Variant(variant % info.variants.len() as u32 + 1)
            }
            _ => return,
        };
        self.news.push(News::Sound(Sound::Move));
        let _ = self.step(&choice);
    }

    /// Chooses by name, or by the absolute path of a library, which joins the shelf for now.
    pub(super) fn choose(&mut self, id: &str) -> Result<(), String> {
        let by_path = Path::new(id).is_absolute().then(|| Rom::at(Path::new(id)));
        let wanted = by_path.as_ref().map_or_else(|| id.to_lowercase(), Rom::id);
        let shelf = &mut self.menu.shelf;
        let place = match (shelf.iter().position(|rom| rom.id() == wanted), by_path) {
            (Some(place), _) => place,
            (None, Some(rom)) => {
                shelf.push(rom);
                shelf.len() - 1
            }
            (None, None) => return Err(Rom::not_among(id, shelf.iter().map(|rom| &*rom.name))),
        };
        self.leave();
        self.menu.choose(place);
        Ok(())
    }

    pub(super) fn choose_variant(&mut self, number: u32) -> Result<(), String> {
        // A cartridge that can't be loaded says so when it is started.
        if let Some(info) = self.menu.info().ok().filter(|info| info.variant(number).is_none()) {
            let known =
                (1..).zip(&info.variants).map(|(n, v): (u32, _)| format!("{n} ({})", v.name));
            let (name, known) = (&self.rom().name, known.collect::<Vec<String>>().join(", "));
            return Err(format!("{name} has no variant {number}; it has {known}"));
        }
        self.leave();
        (self.menu.setup.variant, self.menu.ticks) = (number, 0);
        Ok(())
    }
}
